package isoterra.gen.tuned;

/** Where sixteen ascending positions lie in a noise lattice, along one axis. */
public final class Axis {
    /** The most lattice points that sixteen positions may span. */
    static final int MAX_POINTS = 8;

    /** Each position's cell, counted from {@link #firstCell}. */
    public final double[] cell = new double[16];

    /** The weight of the cell's far lattice point. */
    public final double[] far = new double[16];

    /** The weight of its near one: 1 - far. */
    public final double[] near = new double[16];

    public double firstCell;

    /** How many lattice points the positions lie between. */
    public int points;

    /** Locates each of {@code positions} times {@code scale}. The products must be below 2^51. */
    public void locate(double[] positions, double scale, Kernels kernels) {
        firstCell = Math.floor(positions[0] * scale);
        points = (int) (Math.floor(positions[15] * scale) - firstCell) + 2;
        assert points >= 2 && points <= MAX_POINTS;
        kernels.locate(positions, scale, this);
    }
}
