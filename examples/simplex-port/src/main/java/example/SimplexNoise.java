package example;

import java.util.function.DoubleSupplier;

/** What {@code createNoise2D} of the npm package simplex-noise returns. */
public final class SimplexNoise {
    private static final double SKEW = 0.5 * (Math.sqrt(3) - 1);
    private static final double UNSKEW = (3 - Math.sqrt(3)) / 6;
    private static final double[] GRADIENT_X = {1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0};
    private static final double[] GRADIENT_Y = {1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1};

    private final int[] permutation = new int[256];

    public SimplexNoise(DoubleSupplier random) {
        for (int i = 0; i < 256; i++) permutation[i] = i;
        for (int i = 0; i < 255; i++) {
            int other = i + (int) (random.getAsDouble() * (256 - i));
            int held = permutation[i];
            permutation[i] = permutation[other];
            permutation[other] = held;
        }
    }

    public double at(double x, double y) {
        double skew = (x + y) * SKEW;
        int i = cell(x + skew);
        int j = cell(y + skew);
        // As ints, the sum would overflow far from the origin.
        double unskew = ((double) i + j) * UNSKEW;
        double dx = x - (i - unskew);
        double dy = y - (j - unskew);
        int right = dx > dy ? 1 : 0;
        int up = 1 - right;
        return 70 * (corner(i, j, dx, dy)
                + corner(i + right, j + up, dx - right + UNSKEW, dy - up + UNSKEW)
                + corner(i + 1, j + 1, dx - 1 + 2 * UNSKEW, dy - 1 + 2 * UNSKEW));
    }

    private double corner(int i, int j, double dx, double dy) {
        double falloff = 0.5 - dx * dx - dy * dy;
        if (falloff < 0) return 0;
        int gradient = permutation[(i + permutation[j & 255]) & 255] % 12;
        falloff *= falloff;
        return falloff * falloff * (GRADIENT_X[gradient] * dx + GRADIENT_Y[gradient] * dy);
    }

    /** What {@code Math.floor(value) | 0} gives: it wraps, where a cast to int would stop. */
    private static int cell(double value) {
        return (int) (long) Math.floor(value);
    }
}
