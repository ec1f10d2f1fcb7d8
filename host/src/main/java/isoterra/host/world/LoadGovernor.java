package isoterra.host.world;

import java.util.function.Consumer;

/**
 * Sheds a host's load, so that its players stay at full speed. Slow ticks first shrink the land that is simulated around
 * each player, and then also slow the creatures that are near nobody. A lack of memory only shrinks the land. Both
 * recover by themselves, and nothing is lost, since what lies outside the simulation waits with its chunk.
 */
public final class LoadGovernor {
    /** Creatures appear within this many chunks of a player. */
    static final int MIN_RADIUS = 3;

    /** A tick has 50 ms, so one of this length leaves no room for a pause of the collector. */
    static final long SLOW_NANOS = 40_000_000;

    // A slow tick counts only after a run of busy ones. Else it was another program's doing, and shedding would not
    // help.
    private static final long BUSY_NANOS = 4_000_000;
    private static final int BUSY_TICKS = 10;

    /** A step back up adds as much as a half to the work, so the mean tick must be this short first. */
    static final long CALM_NANOS = 15_000_000;

    static final int CALM_TICKS = 400;

    /** A change takes this long to reach every player, and no other is made meanwhile. */
    public static final int SETTLING_TICKS = 20;

    private static final int STARTING_RADIUS = 2;
    private static final int STARTING_TICKS = 20;

    // For each level of overload.
    private static final int[] MAX_RADII = {Integer.MAX_VALUE, 6, 5, 5, 4, 4, 3, 3};
    private static final int[] SLOWDOWNS = {1, 1, 1, 2, 2, 4, 4, 8};

    // A slow tick adds to the strain and every tick takes 1 off, so it grows while over 1 tick in 200 is slow.
    private static final int STRAIN_OF_SLOW_TICK = 200;
    private static final int MAX_STRAIN = 5 * STRAIN_OF_SLOW_TICK;

    private final int fullRadius;
    private final int maxChunks;
    private final Consumer<String> log;
    private int startingTicks;
    private int level;
    private int memoryRadius;
    private int strain;
    private int busyTicks;
    private int settlingTicks;
    private int calmTicks;
    private long calmNanos;
    private boolean warned;

    LoadGovernor(int fullRadius, int maxChunks, Consumer<String> log) {
        this.fullRadius = fullRadius;
        this.maxChunks = maxChunks;
        this.log = log;
        memoryRadius = fullRadius;
    }

    /** The chunks to simulate around each player. */
    public int radius() {
        return startingTicks > 0 ? STARTING_RADIUS : Math.min(memoryRadius, MAX_RADII[level]);
    }

    /** Simulates only the nearest land for the first second in which anybody holds any. */
    public void startGently() {
        startingTicks = STARTING_TICKS;
    }

    /** The creatures that are near nobody act on one tick in this many. */
    public int slowdown() {
        return SLOWDOWNS[level];
    }

    /** Takes the length of the tick that has ended, and the count of the chunks that the players hold. */
    void observe(long tickNanos, int heldChunks) {
        if (startingTicks > 0) {
            if (heldChunks > 0) startingTicks--;
            return;
        }
        busyTicks = tickNanos < BUSY_NANOS ? 0 : Math.min(BUSY_TICKS, busyTicks + 1);
        boolean slow = tickNanos >= SLOW_NANOS && busyTicks == BUSY_TICKS;
        strain = Math.max(0, strain - 1) + (slow ? STRAIN_OF_SLOW_TICK : 0);
        calmTicks++;
        calmNanos += tickNanos;
        if (settlingTicks > 0) {
            settlingTicks--;
        } else if (heldChunks > maxChunks && radius() > MIN_RADIUS) {
            change(level, radius() - 1);
        } else if (strain >= MAX_STRAIN) {
            change(Math.min(level + 1, SLOWDOWNS.length - 1), memoryRadius);
        } else if (calmTicks >= CALM_TICKS) {
            if (strain == 0 && calmNanos / calmTicks < CALM_NANOS) recover(heldChunks);
            calmTicks = 0;
            calmNanos = 0;
        }
    }

    private void recover(int heldChunks) {
        if (level > 0) {
            change(level - 1, memoryRadius);
        } else if (memoryRadius < fullRadius) {
            double growth = (2.0 * memoryRadius + 3) / (2.0 * memoryRadius + 1);
            if (heldChunks * growth * growth < 0.9 * maxChunks) change(level, memoryRadius + 1);
        }
    }

    private void change(int newLevel, int newMemoryRadius) {
        boolean outOfMemory = newMemoryRadius < memoryRadius;
        level = newLevel;
        memoryRadius = newMemoryRadius;
        strain = 0;
        calmTicks = 0;
        calmNanos = 0;
        settlingTicks = SETTLING_TICKS;
        // One hiccup takes a host to the first level, and is not worth a line.
        if (!warned && (outOfMemory || slowdown() > 1)) {
            warned = true;
            log.accept(
                    outOfMemory
                            ? "The server is short of memory, and simulates less land around each player."
                            : "The server is overloaded. It simulates less land around each player, and slows far creatures.");
        } else if (warned && level == 0 && radius() == fullRadius) {
            warned = false;
            log.accept("The server simulates everything at full speed again.");
        }
    }
}
