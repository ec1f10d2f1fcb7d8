package isoterra.client.stream;

import isoterra.client.scene.Camera;
import java.util.Arrays;

/** Which chunks round the eye are drawn from their meshes. The far land fills in for all others. */
public final class ShownChunks {
    public static final int SIDE = 128;

    /** Row by row, with the eye's chunk at {@code SIDE / 2} along both axes: -1 if it is drawn, and 0 if not. */
    public final byte[] shown = new byte[SIDE * SIDE];

    private int reach;
    private boolean changed;

    /** Fills in {@link #shown}, and returns how many blocks it is along the ground to the nearest chunk that is not. */
    public double find(StreamedWorld world, Camera eye) {
        changed = reach != world.viewDistance() + 1;
        if (changed) Arrays.fill(shown, (byte) 0);
        reach = world.viewDistance() + 1;
        double nearest = Double.MAX_VALUE;
        for (int offsetZ = -reach; offsetZ <= reach; offsetZ++) {
            for (int offsetX = -reach; offsetX <= reach; offsetX++) {
                int chunkX = (eye.blockX() >> 4) + offsetX;
                int chunkZ = (eye.blockZ() >> 4) + offsetZ;
                boolean drawn = ColumnGrid.inRange(offsetX, offsetZ, world.viewDistance(), 0)
                        && world.sectionTable().isShown(chunkX, chunkZ);
                int index = (offsetZ + SIDE / 2) * SIDE + offsetX + SIDE / 2;
                changed |= drawn != (shown[index] != 0);
                shown[index] = (byte) (drawn ? -1 : 0);
                if (!drawn) {
                    double east = Math.max(0, Math.abs(16.0 * chunkX + 8 - eye.x()) - 8);
                    double south = Math.max(0, Math.abs(16.0 * chunkZ + 8 - eye.z()) - 8);
                    nearest = Math.min(nearest, east * east + south * south);
                }
            }
        }
        return Math.sqrt(nearest);
    }

    /** Whether the last {@link #find} changed {@link #shown}. The first always does. */
    public boolean hasChanged() {
        return changed;
    }
}
