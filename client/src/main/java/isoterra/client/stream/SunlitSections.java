package isoterra.client.stream;

import isoterra.client.scene.Camera;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/**
 * The sections in a frustum that the sky's light reaches. Only those can cast the sun's shadow or show in a lake, and
 * most quads are in the others.
 */
public final class SunlitSections extends Sections {
    private final FrustumIntersection frustum = new FrustumIntersection();

    /**
     * Finds those of one view.
     *
     * @param projection from a position less the camera's to clip space
     * @param viewer where the view is from, less the camera's position; for parallel rays, a point far up them
     * @param plane sections wholly behind it are left out
     */
    public void find(StreamedWorld world, Camera camera, Matrix4fc projection, Vector3fc viewer, Vector4fc plane) {
        frustum.set(projection, false);
        clear();
        int reach = world.viewDistance();
        for (int offsetZ = -reach; offsetZ <= reach; offsetZ++) {
            for (int offsetX = -reach; offsetX <= reach; offsetX++) {
                if (!ColumnGrid.inRange(offsetX, offsetZ, reach, 0)) continue;
                int chunkX = (camera.blockX() >> 4) + offsetX;
                int chunkZ = (camera.blockZ() >> 4) + offsetZ;
                addColumn(world.sectionTable(), chunkX, chunkZ, camera, viewer, plane);
            }
        }
    }

    private void addColumn(
            SectionTable table, int chunkX, int chunkZ, Camera camera, Vector3fc viewer, Vector4fc plane) {
        float x = (float) (16.0 * chunkX - camera.x());
        float z = (float) (16.0 * chunkZ - camera.z());
        // From the top down, which for the sun is nearest first.
        for (int left = table.sunlit(chunkX, chunkZ); left != 0; left ^= Integer.highestOneBit(left)) {
            int sectionY = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(left);
            float y = (float) (16.0 * sectionY - camera.y());
            if (!frustum.testAab(x, y, z, x + 16, y + 16, z + 16)) continue;
            float halfWidth = 8 * (Math.abs(plane.x()) + Math.abs(plane.y()) + Math.abs(plane.z()));
            if (plane.dot(x + 8, y + 8, z + 8, 1) < -halfWidth) continue;
            add(
                    table.records(chunkX, chunkZ),
                    sectionY,
                    sides(viewer.x() - x) | sides(viewer.y() - y) << 2 | sides(viewer.z() - z) << 4);
        }
    }

    /** The faces along one axis that a viewer can see, from so far beyond a section's low side. */
    private static int sides(float beyond) {
        return (beyond < 16 ? 1 : 0) | (beyond > 0 ? 2 : 0);
    }
}
