package isoterra.sim.light;

import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Fluids;
import isoterra.sim.block.Opacity;

/** One of the two kinds of light, with the registry's numbers for it in a flat table. */
final class Channel {
    static final Channel SKY = new Channel(4, Opacity.CLEAR.skyCost);
    static final Channel GLOW = new Channel(0, Opacity.CLEAR.glowCost);

    /** A cell with less glow than this is no seed. */
    static final int WEAKEST_SEED = weakestSeed();

    /** Where its four bits lie in a {@link Light} byte. */
    final int shift;

    final int leastCost;
    private final byte[] costOfState = new byte[Blocks.COUNT];

    private Channel(int shift, int leastCost) {
        this.shift = shift;
        this.leastCost = leastCost;
        for (Block block : Blocks.all()) {
            costOfState[block.state()] = (byte) (shift == 0 ? block.opacity().glowCost : block.opacity().skyCost);
        }
    }

    /** The levels lost on entering a cell; all of them if it is opaque. */
    int cost(int cell) {
        return costOfState[Cell.state(cell)];
    }

    static boolean passesDirectSky(int cell) {
        return Cell.block(cell).opacity() == Opacity.CLEAR;
    }

    /** The glow that a cell gives to each clear neighbour. */
    static int emission(int cell) {
        return Cell.block(cell).glow();
    }

    static boolean glows(int cell) {
        return Fluids.isLava(cell) || emission(cell) > 0;
    }

    private static int weakestSeed() {
        int weakest = Light.MAX;
        for (Block block : Blocks.all()) {
            if (block.glow() > 0) weakest = Math.min(weakest, block.glow());
        }
        return weakest;
    }
}
