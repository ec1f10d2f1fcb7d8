package isoterra.client.mesh;

import isoterra.sim.block.Fluids;

/** The heights of a fluid's surface, as the look of a {@link Quad}. */
final class FluidSurface {
    private static final int FULL = 32;
    /** A source stands a little below its bank. */
    private static final int SOURCE = 28;

    /** The top of a source among sources. */
    static final int CALM_TOP = (SOURCE - 1) * (1 | 1 << 5 | 1 << 10 | 1 << 15);

    private FluidSurface() {}

    /** The look of one face of a cell that holds {@code fluid}. The shader puts a side's lower corners on the floor. */
    static int look(Snapshot snapshot, int cell, int face, int fluid) {
        if (face == Face.DOWN) return 0;
        int look = 0;
        for (int corner = face == Face.UP ? 0 : 2; corner < 4; corner++) {
            int east = face <= Face.EAST ? face & 1 : corner & 1;
            int south = face == Face.UP ? corner >> 1 : face <= Face.EAST ? corner & 1 : face & 1;
            look |= (height(snapshot, cell + east + south * Snapshot.SIDE, fluid) - 1) << 5 * corner;
        }
        return look;
    }

    /** The height at a cell's north-west corner: the mean of the wet cells there, or full if fluid falls on one. */
    private static int height(Snapshot snapshot, int cell, int fluid) {
        int sum = 0;
        int wet = 0;
        for (int i = 0; i < 4; i++) {
            int other = cell - (i & 1) - (i >> 1) * Snapshot.SIDE;
            if (!snapshot.is(other, fluid)) continue;
            if (snapshot.is(other + Snapshot.LAYER, fluid)) return FULL;
            sum += Fluids.waterLevel(snapshot.fluids[other]) + Fluids.lavaLevel(snapshot.fluids[other]);
            wet++;
        }
        return SOURCE * sum / (8 * wet);
    }
}
