package isoterra.gen.ecma;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** ECMAScript's number semantics where Java's differ. Every method is exact for every double. */
public final class Ecma {
    private Ecma() {}

    /** {@code x | 0}, and a store into an {@code Int32Array}. It wraps where Java's cast saturates. */
    public static int toInt32(double x) {
        return Math.abs(x) < 0x1p63 ? (int) (long) x : hugeToInt32(x);
    }

    private static int hugeToInt32(double x) {
        // x is its 53-bit significand shifted left. From a shift of 32 on, as for NaN and infinity, no bit remains.
        long bits = Double.doubleToRawLongBits(x);
        int shift = Math.getExponent(x) - 52;
        int magnitude = shift >= 32 ? 0 : (int) bits << shift;
        return bits < 0 ? -magnitude : magnitude;
    }

    /** {@code x >>> 0}, and a store into a {@code Uint32Array}: 0 to 2<sup>32</sup> - 1. */
    public static long toUint32(double x) {
        return Integer.toUnsignedLong(toInt32(x));
    }

    /** A store into an {@code Int16Array}. */
    public static int toInt16(double x) {
        return (short) toInt32(x);
    }

    /** A store into a {@code Uint16Array}: 0 to 65535. */
    public static int toUint16(double x) {
        return toInt32(x) & 0xffff;
    }

    /** A store into an {@code Int8Array}. */
    public static int toInt8(double x) {
        return (byte) toInt32(x);
    }

    /** A store into a {@code Uint8Array}: 0 to 255. */
    public static int toUint8(double x) {
        return toInt32(x) & 0xff;
    }

    /** A store into a {@code Uint8ClampedArray}, which rounds halves to even. */
    public static int toUint8Clamp(double x) {
        if (x >= 255) return 255;
        return x > 0 ? (int) Math.rint(x) : 0;
    }

    /** {@code Math.imul(a, b)}. */
    public static int imul(double a, double b) {
        return toInt32(a) * toInt32(b);
    }

    /** {@code x << count}. */
    public static int shiftLeft(double x, double count) {
        return toInt32(x) << toInt32(count);
    }

    /** {@code x >> count}. */
    public static int shiftRight(double x, double count) {
        return toInt32(x) >> toInt32(count);
    }

    /** {@code x >>> count}, which is never negative in JavaScript. */
    public static long shiftRightUnsigned(double x, double count) {
        return Integer.toUnsignedLong(toInt32(x) >>> toInt32(count));
    }

    /** {@code Math.round(x)}: halves go up, and NaN, huge values and the sign of zero are kept. */
    public static double round(double x) {
        // Not floor(x + 0.5): that sum itself rounds, for 0.49999999999999994 and for odd numbers past 2^52.
        double nearest = Math.rint(x);
        return Math.copySign(x - nearest == 0.5 ? nearest + 1 : nearest, x);
    }

    /** {@code Math.fround(x)}, and a store into a {@code Float32Array}. */
    public static double fround(double x) {
        return (float) x;
    }

    /**
     * {@code x.toFixed(digits)}.
     *
     * @throws IllegalArgumentException if {@code digits} is outside 0 to 100, where JavaScript throws too
     */
    public static String toFixed(double x, int digits) {
        if (digits < 0 || digits > 100) {
            throw new IllegalArgumentException("toFixed takes 0 to 100 digits, not " + digits);
        }
        if (Double.isNaN(x) || Math.abs(x) >= 1e21) return toString(x);
        BigDecimal rounded = new BigDecimal(Math.abs(x)).setScale(digits, RoundingMode.HALF_UP);
        return (x < 0 ? "-" : "") + rounded.toPlainString();
    }

    /** {@code String(x)}. */
    public static String toString(double x) {
        if (x == 0) return "0";
        if (!Double.isFinite(x)) return Double.toString(x);
        if (x < 0) return "-" + toString(-x);

        BigDecimal shortest = shortestDecimal(x).stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent >= -6 && exponent < 21) return shortest.toPlainString();
        return shortest.movePointLeft(exponent).toPlainString() + (exponent < 0 ? "e" : "e+") + exponent;
    }

    /** The fewest digits that read back as {@code x}. Double.toString gives too many for some values. */
    private static BigDecimal shortestDecimal(double x) {
        BigDecimal exact = new BigDecimal(x);
        for (int digits = 1; ; digits++) {
            BigDecimal nearest = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (Double.parseDouble(nearest.toString()) == x) return nearest;
            // Doubles lie twice as far apart above a power of two, so the farther neighbour may read back.
            BigDecimal above = exact.round(new MathContext(digits, RoundingMode.UP));
            if (Double.parseDouble(above.toString()) == x) return above;
        }
    }
}
