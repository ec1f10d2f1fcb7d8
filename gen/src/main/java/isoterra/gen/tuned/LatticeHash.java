package isoterra.gen.tuned;

import isoterra.gen.ecma.Ecma;

/** {@code Noise.hash2} in parts, so that a row or a column of the lattice multiplies its coordinate once. */
public final class LatticeHash {
    private LatticeHash() {}

    public static double termX(double x) {
        return Ecma.toInt32(x) * 374761393.0;
    }

    public static double termZ(double z) {
        return Ecma.toInt32(z) * 668265263.0;
    }

    public static double of(double termX, double termZ) {
        // The sum is below 2^62, so the casts are ToInt32.
        int p = (int) (long) (termX + termZ);
        int q = (p ^ (p >>> 13)) * 1274126177;
        return Integer.toUnsignedLong(q ^ (q >>> 16)) / 4294967296.0;
    }
}
