package isoterra.sim.block;

/** The fluid byte: 0 dry, 1…8 flowing water, 9 a water source, 11…18 flowing lava, 19 a lava source. */
public final class Fluids {
    public static final int DRY = 0;
    public static final int WATER_SOURCE = 9;
    public static final int LAVA_SOURCE = 19;
    /** Flowing lava is this plus its level. The byte itself is neither fluid. */
    public static final int LAVA_BASE = 10;
    /** The level of a source, and of falling fluid. */
    public static final int FULL = 8;

    private Fluids() {}

    public static boolean isValid(int fluid) {
        return fluid >= DRY && fluid <= LAVA_SOURCE;
    }

    public static boolean isWater(int fluid) {
        return fluid > DRY && fluid <= WATER_SOURCE;
    }

    public static boolean isLava(int fluid) {
        return fluid > LAVA_BASE && fluid <= LAVA_SOURCE;
    }

    public static boolean isSource(int fluid) {
        return fluid == WATER_SOURCE || fluid == LAVA_SOURCE;
    }

    /** 1…8 for water, else 0. */
    public static int waterLevel(int fluid) {
        return isWater(fluid) ? Math.min(fluid, FULL) : 0;
    }

    /** 1…8 for lava, else 0. */
    public static int lavaLevel(int fluid) {
        return isLava(fluid) ? Math.min(fluid - LAVA_BASE, FULL) : 0;
    }
}
