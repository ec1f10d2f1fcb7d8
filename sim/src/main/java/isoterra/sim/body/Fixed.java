package isoterra.sim.body;

/** Lengths as doubles that are multiples of 2⁻²⁰. Their sums are exact, so motion is the same anywhere in the world. */
public final class Fixed {
    public static final double STEP = 0x1p-20;

    private Fixed() {}

    /** The nearest multiple of {@link #STEP} toward zero, and never −0. */
    public static double of(double value) {
        return ((long) (value / STEP)) * STEP;
    }

    /** A speed in blocks a second as blocks a tick. */
    public static double perTick(double perSecond) {
        return of(perSecond / 20);
    }

    /** The cell that holds a coordinate. */
    public static int floor(double value) {
        return (int) Math.floor(value);
    }

    /** The last cell that a span ending at a coordinate covers: to touch a cell is not to be in it. */
    public static int lastCell(double end) {
        return (int) Math.ceil(end) - 1;
    }
}
