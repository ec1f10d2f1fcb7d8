package isoterra.gen.tuned;

import isoterra.gen.classic.Classic;
import isoterra.gen.terrain.Blocks;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, and the only class that needs its module. It keeps to operations that JDK 17 compiles
 * to instructions: any other would allocate.
 */
final class VectorKernels implements Kernels {
    /** A row of sixteen columns is a whole number of vectors at every width up to 512 bits. */
    private static final VectorSpecies<Double> DOUBLES =
            DoubleVector.SPECIES_PREFERRED.length() <= 8 ? DoubleVector.SPECIES_PREFERRED : DoubleVector.SPECIES_512;

    private static final VectorSpecies<Byte> BYTES = DOUBLES.withLanes(byte.class);

    /** Adding this leaves no bits for a fraction, so it rounds to the nearest whole number. The API has no floor. */
    private static final double ROUNDER = 0x1.8p52;

    private static DoubleVector load(double[] array, int index) {
        return DoubleVector.fromArray(DOUBLES, array, index);
    }

    private static ByteVector load(byte[] array, int index) {
        return ByteVector.fromArray(BYTES, array, index);
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(DOUBLES, value);
    }

    private static ByteVector allBytes(int value) {
        return ByteVector.broadcast(BYTES, (byte) value);
    }

    @Override
    public String name() {
        return DOUBLES.vectorBitSize() + "-bit vectors";
    }

    @Override
    public void locate(double[] positions, double scale, Axis axis) {
        for (int i = 0; i < 16; i += DOUBLES.length()) {
            DoubleVector position = load(positions, i).mul(scale);
            DoubleVector nearest = position.add(ROUNDER).sub(ROUNDER);
            DoubleVector cell = nearest.blend(nearest.sub(1), position.lt(nearest));
            DoubleVector t = position.sub(cell);
            DoubleVector far = t.mul(t).mul(all(3.0).sub(t.mul(2.0)));
            cell.sub(axis.firstCell).intoArray(axis.cell, i);
            far.intoArray(axis.far, i);
            all(1).sub(far).intoArray(axis.near, i);
        }
    }

    @Override
    public void weighRows(double[] hashes, Axis alongX, int rowCount, double[] rows) {
        for (int row = 0; row < rowCount; row++) {
            // From the last cell down: each pass settles the lanes in its cell, and leaves the later ones alone.
            for (int cell = alongX.points - 2; cell >= 0; cell--) {
                weighCell(hashes, Axis.MAX_POINTS * row + cell, cell + 1, alongX, rows, 32 * row);
            }
        }
    }

    private static void weighCell(double[] hashes, int point, double nextCell, Axis alongX, double[] rows, int row) {
        DoubleVector nearHash = all(hashes[point]);
        DoubleVector farHash = all(hashes[point + 1]);
        for (int i = 0; i < 16; i += DOUBLES.length()) {
            VectorMask<Double> inCell = load(alongX.cell, i).lt(all(nextCell));
            load(rows, row + i).blend(nearHash.mul(load(alongX.near, i)), inCell).intoArray(rows, row + i);
            load(rows, row + 16 + i).blend(farHash.mul(load(alongX.far, i)), inCell).intoArray(rows, row + 16 + i);
        }
    }

    @Override
    public void addOctave(double[] rows, Axis alongZ, double weight, double[] sums) {
        for (int j = 0; j < 16; j++) {
            int row = 32 * (int) alongZ.cell[j];
            DoubleVector near = all(alongZ.near[j]);
            DoubleVector far = all(alongZ.far[j]);
            for (int i = 0; i < 16; i += DOUBLES.length()) {
                DoubleVector a = load(rows, row + i);
                DoubleVector b = load(rows, row + 16 + i);
                DoubleVector c = load(rows, row + 32 + i);
                DoubleVector d = load(rows, row + 48 + i);
                DoubleVector noise = a.mul(near).add(b.mul(near)).add(c.mul(far)).add(d.mul(far));
                load(sums, 16 * j + i).add(noise.mul(weight)).intoArray(sums, 16 * j + i);
            }
        }
    }

    @Override
    public void divide(double[] values, double divisor) {
        for (int i = 0; i < 256; i += DOUBLES.length()) load(values, i).div(divisor).intoArray(values, i);
    }

    @Override
    public boolean anyAtLeast(double[] values, double bound) {
        for (int i = 0; i < 256; i += DOUBLES.length()) {
            if (load(values, i).compare(VectorOperators.GE, all(bound)).anyTrue()) return true;
        }
        return false;
    }

    @Override
    public void classicHeights(double[] continent, double[] hills, double[] elevation, double[] height) {
        classicElevations(continent, hills, elevation);
        for (int i = 0; i < 256; i += DOUBLES.length()) {
            DoubleVector size = load(elevation, i).abs();
            DoubleVector nearest = size.add(ROUNDER).sub(ROUNDER);
            DoubleVector rounded = nearest.blend(nearest.add(1), size.sub(nearest).eq(all(0.5)));
            // The sea is at most 12 deep, so only the land needs a bound.
            DoubleVector land = rounded.add(15);
            land.blend(all(60), all(60).lt(land))
                    .blend(all(14).sub(rounded), load(continent, i).lt(all(Classic.SHORE)))
                    .intoArray(height, i);
        }
    }

    private static void classicElevations(double[] continent, double[] hills, double[] elevation) {
        for (int i = 0; i < 256; i += DOUBLES.length()) {
            DoubleVector c = load(continent, i);
            DoubleVector h = load(hills, i);
            VectorMask<Double> sea = c.lt(all(Classic.SHORE));
            // One division serves both cases: negating a number changes no rounding.
            DoubleVector inland = c.sub(Classic.SHORE).div(all(0.58).blend(all(Classic.SHORE), sea));
            DoubleVector steep = inland.mul(3.0);
            DoubleVector ramp = all(1.0).blend(steep, steep.lt(all(1)));
            DoubleVector relief = h.mul(h).mul(h.sqrt()).mul(55.0);
            inland.mul(4.0).add(relief.mul(ramp)).blend(inland.mul(12.0), sea).intoArray(elevation, i);
        }
    }

    @Override
    public void toBytes(double[] values, byte[] out) {
        for (int i = 0; i < 256; i++) out[i] = (byte) Double.doubleToRawLongBits(values[i] + ROUNDER);
    }

    @Override
    public void choose(byte[] heights, int limit, byte low, byte high, byte[] out) {
        for (int i = 0; i < 256; i += BYTES.length()) {
            allBytes(low).blend(allBytes(high), allBytes(limit).lt(load(heights, i))).intoArray(out, i);
        }
    }

    @Override
    public int least(byte[] values) {
        ByteVector least = load(values, 0);
        for (int i = BYTES.length(); i < 256; i += BYTES.length()) least = least.min(load(values, i));
        return least.reduceLanes(VectorOperators.MIN);
    }

    @Override
    public int greatest(byte[] values) {
        ByteVector greatest = load(values, 0);
        for (int i = BYTES.length(); i < 256; i += BYTES.length()) greatest = greatest.max(load(values, i));
        return greatest.reduceLanes(VectorOperators.MAX);
    }

    @Override
    public void layGround(Ground ground, int fromY, int toY, byte[] blocks) {
        for (int y = fromY; y <= toY; y++) {
            for (int i = 0; i < 256; i += BYTES.length()) {
                ByteVector height = load(ground.height, i);
                allBytes(Blocks.STONE)
                        .blend(load(ground.subsoil, i), height.lt(allBytes(y + 3)))
                        .blend(load(ground.top, i), height.eq(allBytes(y)))
                        .blend(allBytes(Blocks.AIR), height.lt(allBytes(y)))
                        .intoArray(blocks, 256 * y + i);
            }
        }
    }

    @Override
    public void layFluid(byte[] heights, int fromY, int toY, byte source, byte[] fluid) {
        for (int y = fromY; y <= toY; y++) {
            for (int i = 0; i < 256; i += BYTES.length()) {
                allBytes(0).blend(allBytes(source), load(heights, i).lt(allBytes(y))).intoArray(fluid, 256 * y + i);
            }
        }
    }

    @Override
    public void mixPlanes(double[] low, double[] high, double t, double[] out) {
        for (int i = 0; i < out.length; i += DOUBLES.length()) {
            DoubleVector from = load(low, i);
            from.add(load(high, i).sub(from).mul(t)).intoArray(out, i);
        }
    }

    @Override
    public void mixRows(double[] rows, Axis alongZ, double[] out) {
        for (int j = 0; j < 16; j++) {
            int row = 16 * (int) alongZ.cell[j];
            DoubleVector t = all(alongZ.far[j]);
            for (int i = 0; i < 16; i += DOUBLES.length()) {
                DoubleVector from = load(rows, row + i);
                from.add(load(rows, row + 16 + i).sub(from).mul(t)).intoArray(out, 16 * j + i);
            }
        }
    }

    @Override
    public int findCaves(
            double[] caverns,
            double cavernAbove,
            double[] tunnelsA,
            double[] tunnelsB,
            double middle,
            double radius,
            int[] columns) {
        int count = 0;
        for (int i = 0; i < 256; i += DOUBLES.length()) {
            VectorMask<Double> nearA = load(tunnelsA, i).sub(middle).abs().lt(all(radius));
            VectorMask<Double> nearB = load(tunnelsB, i).sub(middle).abs().lt(all(radius));
            if (!all(cavernAbove).lt(load(caverns, i)).or(nearA.and(nearB)).anyTrue()) continue;
            // Caves are rare, and JDK 17 has no instruction that turns a mask into bits.
            for (int k = i; k < i + DOUBLES.length(); k++) {
                if (caverns[k] > cavernAbove
                        || (Math.abs(tunnelsA[k] - middle) < radius && Math.abs(tunnelsB[k] - middle) < radius)) {
                    columns[count++] = k;
                }
            }
        }
        return count;
    }
}
