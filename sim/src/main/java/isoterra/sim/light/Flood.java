package isoterra.sim.light;

import isoterra.sim.block.Cell;
import isoterra.sim.block.Fluids;
import isoterra.sim.util.IntQueue;

/**
 * The flood fill of one channel in a {@link Window}. Callers name the cells whose seed or cost changed; {@link #run}
 * first puts out all light that may have come through those that dimmed, then spreads from whatever is still lit at
 * the edge of the dark.
 */
final class Flood {
    static final int[] STEPS = {
        Window.STEP_X, -Window.STEP_X, Window.STEP_Y, -Window.STEP_Y, Window.STEP_Z, -Window.STEP_Z
    };

    final Channel channel;
    private final Window window;
    /** High to low: spot (23) | the level that it had (4). */
    private final IntQueue darkened = new IntQueue();

    private final IntQueue lit = new IntQueue();

    Flood(Window window, Channel channel) {
        this.window = window;
        this.channel = channel;
    }

    /** Has a cell pass on the light that it holds. */
    void spreadFrom(int spot) {
        lit.add(spot);
    }

    /** Gives a cell at least a level. */
    void raise(int spot, int level) {
        if (level <= window.level(spot, channel.shift)) return;
        window.setLevel(spot, channel.shift, level);
        lit.add(spot);
    }

    /** Takes from a cell all light but its seed. What it is still due from neighbours comes back in {@link #run}. */
    void reset(int spot, int seed) {
        int before = window.level(spot, channel.shift);
        if (before != seed) window.setLevel(spot, channel.shift, seed);
        if (before > seed) darkened.add(spot << 4 | before);
        if (seed > 0) lit.add(spot);
    }

    /** The glow that a cell has whatever light its neighbours hold. */
    int glowSeed(int spot) {
        int cell = window.cell(spot);
        if (Fluids.isLava(cell)) return Light.MAX;
        if (Cell.block(cell).opaque()) return 0;
        int seed = 0;
        for (int step : STEPS) seed = Math.max(seed, Channel.emission(window.cell(spot + step)));
        return seed;
    }

    void run() {
        while (!darkened.isEmpty()) {
            int entry = darkened.remove();
            int passedOn = (entry & 15) - channel.leastCost;
            for (int step : STEPS) darken((entry >> 4) + step, passedOn);
        }
        while (!lit.isEmpty()) {
            int spot = lit.remove();
            int level = window.level(spot, channel.shift);
            if (level <= channel.leastCost) continue;
            for (int step : STEPS) enter(spot + step, level);
        }
    }

    private void darken(int spot, int passedOn) {
        int level = window.level(spot, channel.shift);
        if (level == 0) return;
        if (level > passedOn) {
            lit.add(spot);
        } else {
            // Sky seeds are 15, more than any neighbour passes on, so only glow can meet a seed here.
            reset(spot, channel == Channel.GLOW && level >= Channel.WEAKEST_SEED ? glowSeed(spot) : 0);
        }
    }

    private void enter(int spot, int from) {
        int held = window.level(spot, channel.shift);
        if (held >= from - channel.leastCost) return;
        int level = from - channel.cost(window.cell(spot));
        if (level <= held) return;
        window.setLevel(spot, channel.shift, level);
        lit.add(spot);
    }
}
