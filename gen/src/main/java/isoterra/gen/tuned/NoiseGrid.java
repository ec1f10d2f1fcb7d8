package isoterra.gen.tuned;

import isoterra.gen.noise.Field;
import java.util.Arrays;

/**
 * {@code Noise.fbm} on a grid of 16 by 16 positions. An octave hashes each lattice point once, and weighs it along x
 * once for each lattice row; {@code a * (1 - u) * (1 - v)} multiplies from the left, so that reorders nothing.
 */
public final class NoiseGrid {
    private final Kernels kernels;
    private final Axis alongX = new Axis();
    private final Axis alongZ = new Axis();
    private final double[] xs = new double[16];
    private final double[] zs = new double[16];
    private final double[] termsX = new double[Axis.MAX_POINTS];
    private final double[] hashes = new double[Axis.MAX_POINTS * Axis.MAX_POINTS];
    private final double[] rows = new double[32 * Axis.MAX_POINTS];

    public NoiseGrid(Kernels kernels) {
        this.kernels = kernels;
    }

    /** A field at each column of a chunk. */
    public void sample(Field field, int chunkX, int chunkZ, double[] out) {
        for (int i = 0; i < 16; i++) {
            xs[i] = field.position(16d * chunkX + i);
            zs[i] = field.position(16d * chunkZ + i);
        }
        fbm(xs, zs, field.octaves(), out);
    }

    /** Sets {@code out[i + 16 * j]} to the fbm at {@code xs[i], zs[j]}. Both ascend, as {@link Axis} asks. */
    public void fbm(double[] xs, double[] zs, int octaves, double[] out) {
        Arrays.fill(out, 0);
        double weights = 0;
        double weight = 1;
        double frequency = 1;
        for (int octave = 0; octave < octaves; octave++) {
            alongX.locate(xs, frequency, kernels);
            alongZ.locate(zs, frequency, kernels);
            hashLattice();
            kernels.weighRows(hashes, alongX, alongZ.points, rows);
            kernels.addOctave(rows, alongZ, weight, out);
            weights += weight;
            weight *= 0.5;
            frequency *= 2.0;
        }
        kernels.divide(out, weights);
    }

    private void hashLattice() {
        for (int i = 0; i < alongX.points; i++) termsX[i] = LatticeHash.termX(alongX.firstCell + i);
        for (int j = 0; j < alongZ.points; j++) {
            double termZ = LatticeHash.termZ(alongZ.firstCell + j);
            for (int i = 0; i < alongX.points; i++) hashes[i + Axis.MAX_POINTS * j] = LatticeHash.of(termsX[i], termZ);
        }
    }
}
