package isoterra.client.stream;

import isoterra.client.mesh.FaceIndex;
import isoterra.client.mesh.SectionVisibility;
import isoterra.client.scene.Camera;
import isoterra.sim.block.Cell;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;

/**
 * The sections that the eye may see, nearest first. A search spreads outward from the eye's section: only within the
 * frustum, never back toward the eye, and only between faces that a section's clear cells join.
 *
 * <p>The space above all that is shown and the space below the world are one more layer of sections each, as tall as need be.
 */
public final class VisibleSections extends Sections {
    /** A node is its layer, z and x, high to low; x and z are offsets from the eye's chunk, plus {@link #CENTRE}. */
    private static final int[] STEPS = {-1, 1, -(1 << 14), 1 << 14, -(1 << 7), 1 << 7};

    private static final int CENTRE = 64;
    private static final int OUTSIDE = 1 << 6;

    private final FrustumIntersection frustum = new FrustumIntersection();
    /** For each node, the faces that it has been entered by, or {@link #OUTSIDE}. */
    private byte[] entries = new byte[0];

    private final IntArrayList queue = new IntArrayList();
    private final boolean hideOccluded;
    private int layers;

    public VisibleSections() {
        this(true);
    }

    /** Without {@code hideOccluded} it finds everything in the frustum, which is what tests compare it with. */
    public VisibleSections(boolean hideOccluded) {
        this.hideOccluded = hideOccluded;
    }

    public void find(StreamedWorld world, Camera camera, Matrix4fc viewProjection) {
        layers = world.occupiedLayers() + 2;
        if (entries.length < layers << 14) entries = new byte[layers << 14];
        frustum.set(viewProjection, false);
        clear();
        SectionTable table = world.sectionTable();
        int eyeLayer = Math.max(0, Math.min(layers - 1, (camera.blockY() >> 4) + 1));
        // From inside rock the eye sees every cave, since the faces around it are all turned away.
        boolean buried = Cell.block(world.cell(camera.blockX(), camera.blockY(), camera.blockZ()))
                .opaque();
        queue.add(eyeLayer << 14 | CENTRE << 7 | CENTRE);
        for (int next = 0; next < queue.size(); next++) {
            int node = queue.getInt(next);
            if (entries[node] == OUTSIDE) continue;
            int offsetX = (node & 127) - CENTRE;
            int offsetZ = (node >> 7 & 127) - CENTRE;
            int layer = node >> 14;
            int outward = sides(offsetX) | sides(layer - eyeLayer) << 2 | sides(offsetZ) << 4;
            int exits = outward & ~(layer == 0 ? 1 << FaceIndex.DOWN : layer == layers - 1 ? 1 << FaceIndex.UP : 0);

            int chunkX = (camera.blockX() >> 4) + offsetX;
            int chunkZ = (camera.blockZ() >> 4) + offsetZ;
            // Most sections are air, and the mask spares them a read from memory.
            if ((table.occupied(chunkX, chunkZ) << 1 >> layer & 1) != 0) {
                int[] records = table.records(chunkX, chunkZ);
                if (next > 0 && hideOccluded && !buried)
                    exits &= SectionVisibility.exits(SectionTable.passages(records, layer - 1), entries[node]);
                if (SectionTable.hasQuads(records, layer - 1)) {
                    add(records, layer - 1, (outward & 0b010101) << 1 | (outward & 0b101010) >> 1);
                }
            }
            for (; exits != 0; exits &= exits - 1) {
                int face = Integer.numberOfTrailingZeros(exits);
                enter(node + STEPS[face], FaceIndex.opposite(face), world, camera);
            }
        }
        for (int i = 0; i < queue.size(); i++) entries[queue.getInt(i)] = 0;
        queue.clear();
    }

    /** The directions along one axis that lead away from the eye: bit 0 for lower, bit 1 for higher. */
    private static int sides(int offset) {
        return offset < 0 ? 1 : offset > 0 ? 2 : 3;
    }

    /** Nodes come up in order of their steps from the eye, so all ways into one are known before it is left. */
    private void enter(int node, int face, StreamedWorld world, Camera camera) {
        if (entries[node] == 0) {
            queue.add(node);
            if (!inView(node, world, camera)) entries[node] = OUTSIDE;
        }
        if (entries[node] != OUTSIDE) entries[node] |= (byte) (1 << face);
    }

    private boolean inView(int node, StreamedWorld world, Camera camera) {
        int offsetX = (node & 127) - CENTRE;
        int offsetZ = (node >> 7 & 127) - CENTRE;
        if (!ColumnGrid.inRange(offsetX, offsetZ, world.viewDistance(), 0)) return false;
        int floor = (node >> 14) * 16 - 16;
        float x = (float) ((camera.blockX() & ~15) - camera.x()) + offsetX * 16;
        float z = (float) ((camera.blockZ() & ~15) - camera.z()) + offsetZ * 16;
        float y = (float) (floor - camera.y());
        float bottom = floor < 0 ? Math.min(y, 0) : y;
        float top = node >> 14 == layers - 1 ? Math.max(y + 16, 0) : y + 16;
        // The margin keeps a section that lies between the eye and the near plane, which the search must cross.
        return frustum.testAab(x - 0.5f, bottom - 0.5f, z - 0.5f, x + 16.5f, top + 0.5f, z + 16.5f);
    }
}
