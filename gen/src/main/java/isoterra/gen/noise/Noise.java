package isoterra.gen.noise;

import isoterra.gen.ecma.Ecma;

/** The twin of {@code reference-js/noise.js}. Every result lies between 0 and 1. */
public final class Noise {
    private Noise() {}

    /** A hash of a lattice point, in [0, 1). Both arguments are wrapped to 32 bits. */
    public static double hash2(double x, double z) {
        // The products are doubles, and round past 2^53. A 32-bit multiply gives other worlds far from the origin.
        double sum = Ecma.toInt32(x) * 374761393.0 + Ecma.toInt32(z) * 668265263.0;
        int p = Ecma.toInt32(sum);
        int q = (p ^ (p >>> 13)) * 1274126177;
        return Integer.toUnsignedLong(q ^ (q >>> 16)) / 4294967296.0;
    }

    /** The weight of the far lattice point, at a fraction {@code t} of the way to it. */
    public static double smoothstep(double t) {
        return t * t * (3.0 - 2.0 * t);
    }

    /** Hashes of the integer lattice, blended smoothly. */
    public static double valueNoise(double x, double z) {
        double i = Math.floor(x);
        double j = Math.floor(z);
        double u = smoothstep(x - i);
        double v = smoothstep(z - j);
        double a = hash2(i, j);
        double b = hash2(i + 1, j);
        double c = hash2(i, j + 1);
        double d = hash2(i + 1, j + 1);
        return a * (1 - u) * (1 - v) + b * u * (1 - v) + c * (1 - u) * v + d * u * v;
    }

    /** The weighted mean of {@code octaves} layers of value noise, each twice as fine and half as strong. */
    public static double fbm(double x, double z, int octaves) {
        double sum = 0;
        double weights = 0;
        double weight = 1;
        double frequency = 1;
        for (int octave = 0; octave < octaves; octave++) {
            sum += weight * valueNoise(x * frequency, z * frequency);
            weights += weight;
            weight *= 0.5;
            frequency *= 2.0;
        }
        return sum / weights;
    }
}
