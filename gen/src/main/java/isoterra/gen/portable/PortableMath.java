package isoterra.gen.portable;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Functions that give the same bits on every JVM, and the same as {@code reference-js/portable-math.js} on every engine.
 * They use only operations whose results both languages fix. Each is within 1 ulp of the true value. Change both files
 * or neither.
 */
public final class PortableMath {
    // pi / 2 in pieces of 23 bits, whose products with a whole number below 2^30 are exact, and the rest.
    private static final double[] HALF_PI_PIECES = {
        1.570796251296997,
        7.549789415861596e-08,
        5.39030083589187e-15,
        2.0222659584103533e-21,
        2.903855540388854e-28,
        4.3359050650618903e-35
    };
    private static final double HALF_PI = 1.5707963267948966;
    private static final double HALF_PI_REST = 6.123233995736766e-17;
    // ln 2 to 40 bits, and the rest.
    private static final double LN2 = 0.6931471805592082;
    private static final double LN2_REST = 7.371002565167799e-13;
    // atan(i / 8), and what a double leaves out of each.
    private static final double[] ATAN = {
        0.0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        0.7853981633974483
    };
    private static final double[] ATAN_REST = {
        0.0,
        -3.1253241424539383e-18,
        1.0698755618734451e-17,
        -2.4623815582638635e-17,
        2.2698777452961687e-17,
        -5.4556305485916264e-18,
        1.5834785051444286e-17,
        -2.1478388444456983e-17,
        3.061616997868383e-17
    };
    // Taylor series, highest power first.
    private static final double[] SIN = {
        -8.22063524662433e-18,
        2.8114572543455206e-15,
        -7.647163731819816e-13,
        1.6059043836821613e-10,
        -2.505210838544172e-08,
        2.7557319223985893e-06,
        -0.0001984126984126984,
        0.008333333333333333,
        -0.16666666666666666
    };
    private static final double[] COS = {
        -1.5619206968586225e-16,
        4.779477332387385e-14,
        -1.1470745597729725e-11,
        2.08767569878681e-09,
        -2.755731922398589e-07,
        2.48015873015873e-05,
        -0.001388888888888889,
        0.041666666666666664
    };
    private static final double[] EXP = {
        1.1470745597729725e-11,
        1.6059043836821613e-10,
        2.08767569878681e-09,
        2.505210838544172e-08,
        2.755731922398589e-07,
        2.7557319223985893e-06,
        2.48015873015873e-05,
        0.0001984126984126984,
        0.001388888888888889,
        0.008333333333333333,
        0.041666666666666664,
        0.16666666666666666,
        0.5
    };
    private static final double[] ARC = {-1.0 / 15, 1.0 / 13, -1.0 / 11, 1.0 / 9, -1.0 / 7, 1.0 / 5, -1.0 / 3};
    private static final double[] LOG = {
        2.0 / 27, 2.0 / 25, 2.0 / 23, 2.0 / 21, 2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7
    };
    // What the doubles 2 / 3 and 2 / 5 leave out.
    private static final double TWO_THIRDS_REST = 3.700743415417188e-17;
    private static final double TWO_FIFTHS_REST = -2.2204460492503132e-17;
    // 2^27 + 1 cuts a double into two halves whose products are exact.
    private static final double SPLITTER = 134217729.0;
    // 2 / pi, times 2^1200.
    private static final BigInteger TWO_OVER_PI = new BigInteger(
            "a2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424"
                    + "dd2e006492eea09d1921cfe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d6"
                    + "39835339f49c845f8bbdf9283b1ff897ffde05980fef2f118b5a0a6d1f6d367ecf27cb09b74"
                    + "f463f669e5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d0856033046fc7b",
            16);
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private PortableMath() {}

    /** Returns the sine of an angle in radians. */
    public static double sin(double x) {
        return x == 0 ? x : sinOfQuarters(x, 0);
    }

    /** Returns the cosine of an angle in radians. */
    public static double cos(double x) {
        return sinOfQuarters(x, 1);
    }

    /** Returns the angle of the point (x, y), from -pi to pi. */
    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) return Double.NaN;
        double small = Math.min(Math.abs(x), Math.abs(y));
        double large = Math.max(Math.abs(x), Math.abs(y));
        double ratio = small == 0 ? 0 : small == large ? 1 : small / large;
        double ratioRest = 0;
        if (ratio > 1e-20 && ratio < 1) {
            double scale = large > 1e150 ? powerOfTwo(-600) : small < 1e-150 ? powerOfTwo(600) : 1;
            ratioRest = quotientRest(small * scale, 0, large * scale, 0);
        }
        // atan(ratio) = atan(c) + atan(t), with c the nearest eighth.
        int index = (int) Math.floor(ratio * 8 + 0.5);
        double c = index / 8.0;
        double product = ratio * c;
        double below = 1 + product;
        double t = (ratio - c) / below;
        double tRest =
                quotientRest(ratio - c, ratioRest, below, sumRest(1, product) + productRest(ratio, c) + ratioRest * c);
        double angle = ATAN[index] + t;
        double rest = sumRest(ATAN[index], t) + (ATAN_REST[index] + tRest + t * t * t * series(ARC, t * t));
        if (Math.abs(y) > Math.abs(x)) {
            rest = sumRest(HALF_PI, -angle) + (HALF_PI_REST - rest);
            angle = HALF_PI - angle;
        }
        if (isNegative(x)) {
            rest = sumRest(2 * HALF_PI, -angle) + (2 * HALF_PI_REST - rest);
            angle = 2 * HALF_PI - angle;
        }
        return isNegative(y) ? -(angle + rest) : angle + rest;
    }

    /** Returns e to the power of x. */
    public static double exp(double x) {
        return expOfPair(x, 0);
    }

    /** Returns the natural logarithm. */
    public static double log(double x) {
        if (x == 0) return Double.NEGATIVE_INFINITY;
        if (!(x > 0)) return Double.NaN;
        return x == INFINITY ? x : logAsPair(x)[0];
    }

    /** Returns x to the power of y, with the special cases of Math.pow. */
    public static double pow(double x, double y) {
        if (y == 0) return 1;
        double size = Math.abs(x);
        if (Double.isNaN(x) || Double.isNaN(y) || (size == 1 && Math.abs(y) == INFINITY)) return Double.NaN;
        boolean whole = Math.floor(y) == y;
        double sign = isNegative(x) && whole && Math.floor(y / 2) != y / 2 ? -1 : 1;
        if (size == 0 || size == INFINITY) return sign * (size == (y < 0 ? 0 : INFINITY) ? INFINITY : 0);
        if (x < 0 && !whole) return Double.NaN;
        if (size == 1) return sign;
        double[] logarithm = logAsPair(size);
        double power = y * logarithm[0];
        return sign * expOfPair(power, Math.abs(power) > 800 ? 0 : productRest(y, logarithm[0]) + y * logarithm[1]);
    }

    /** Returns sin(x + quarters * pi / 2). */
    private static double sinOfQuarters(double x, double quarters) {
        if (!(Math.abs(x) < INFINITY)) return Double.NaN;
        double[] reduced = Math.abs(x) < 1e9 ? reduceNear(x) : reduceFar(x);
        double r = reduced[0] + reduced[1];
        double rest = sumRest(reduced[0], reduced[1]);
        int quadrant = (int) (reduced[2] + quarters) & 3;
        double z = r * r;
        double sign = quadrant < 2 ? 1 : -1;
        if ((quadrant & 1) == 0) return sign * (r + (rest * (1 - z / 2) + r * z * series(SIN, z)));
        double head = 1 - z / 2;
        return sign * (head + (1 - head - z / 2 - productRest(r, r) / 2 + (z * z * series(COS, z) - r * rest)));
    }

    /** Returns what is left of x after whole quarter turns, as two parts, and then their count. */
    private static double[] reduceNear(double x) {
        double turns = Math.floor(x / HALF_PI + 0.5);
        double left = x;
        double rest = 0;
        for (double piece : HALF_PI_PIECES) {
            rest += sumRest(left, -turns * piece);
            left -= turns * piece;
        }
        return new double[] {left, rest, turns};
    }

    /** As {@link #reduceNear}, for any size, in exact integers. */
    private static double[] reduceFar(double x) {
        int shift = exponentOf(Math.abs(x)) - 52;
        // Quarter turns, with 159 bits after the point.
        BigInteger turns = BigInteger.valueOf((long) (x * powerOfTwo(-shift)))
                .multiply(TWO_OVER_PI)
                .shiftRight(1200 - 159 - shift);
        BigInteger whole = turns.add(BigInteger.ONE.shiftLeft(158)).shiftRight(159);
        BigInteger fraction = turns.subtract(whole.shiftLeft(159));
        double high = fraction.doubleValue();
        double low = fraction.subtract(new BigDecimal(high).toBigInteger()).doubleValue() * powerOfTwo(-159);
        double[] angle = plusProduct(0, 0, HALF_PI, HALF_PI_REST, new double[] {high * powerOfTwo(-159), low});
        return new double[] {angle[0], angle[1], whole.intValue() & 3};
    }

    /** Returns e to the power of x + rest. */
    private static double expOfPair(double x, double rest) {
        if (!(Math.abs(x) < 800)) return x < 0 ? 0 : x * INFINITY;
        double k = Math.floor(x / LN2 + 0.5);
        double exact = x - k * LN2;
        double correction = rest - k * LN2_REST;
        double r = exact + correction;
        double head = 1 + r;
        double value = head + (sumRest(1, r) + (r * r * series(EXP, r) + sumRest(exact, correction) * head));
        double half = Math.floor(k / 2);
        return value * powerOfTwo(half) * powerOfTwo(k - half);
    }

    /** Returns the logarithm of a positive, finite x as two parts, good to some 68 bits, which pow needs. */
    private static double[] logAsPair(double x) {
        double shift = x < 1e-300 ? 100 : x > 1e300 ? -100 : 0;
        double normal = x * powerOfTwo(shift);
        double exponent = exponentOf(normal * 1.4142135623730951);
        double m = normal * powerOfTwo(-exponent);
        // log m = 2 s + s^3 (2 / 3 + s^2 (2 / 5 + ...)), where s = (m - 1) / (m + 1).
        double s = (m - 1) / (m + 1);
        double sRest = quotientRest(m - 1, 0, m + 1, sumRest(m, 1));
        double z = s * s;
        double zRest = productRest(s, s) + 2 * s * sRest;
        double[] fifths = plusProduct(2.0 / 5, TWO_FIFTHS_REST, z, zRest, new double[] {series(LOG, z), 0});
        double[] thirds = plusProduct(2.0 / 3, TWO_THIRDS_REST, z, zRest, fifths);
        double k = exponent - shift;
        return plusProduct(k * LN2, k * LN2_REST, s, sRest, plusProduct(2, 0, z, zRest, thirds));
    }

    /** Returns a + b * c, where each is the sum of two parts. */
    private static double[] plusProduct(double a, double aRest, double b, double bRest, double[] c) {
        double product = b * c[0];
        double sum = a + product;
        double rest = sumRest(a, product) + (aRest + (productRest(b, c[0]) + b * c[1] + bRest * c[0]));
        return new double[] {sum + rest, sumRest(sum, rest)};
    }

    /** Returns a polynomial's value. */
    private static double series(double[] coefficients, double x) {
        double sum = 0;
        for (double coefficient : coefficients) sum = sum * x + coefficient;
        return sum;
    }

    /** Returns what rounding leaves out of a + b (Knuth). */
    private static double sumRest(double a, double b) {
        double sum = a + b;
        double fromB = sum - a;
        return a - (sum - fromB) + (b - fromB);
    }

    /** Returns what rounding leaves out of a * b (Dekker). */
    private static double productRest(double a, double b) {
        double aHigh = a * SPLITTER - (a * SPLITTER - a);
        double bHigh = b * SPLITTER - (b * SPLITTER - b);
        return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
    }

    /** Returns what a / b leaves out of (a + aRest) / (b + bRest). */
    private static double quotientRest(double a, double aRest, double b, double bRest) {
        double quotient = a / b;
        return (a - quotient * b - productRest(quotient, b) + aRest - quotient * bRest) / b;
    }

    private static boolean isNegative(double x) {
        return x < 0 || 1 / x < 0;
    }

    /** Returns the binary exponent of a positive, normal number. */
    private static int exponentOf(double x) {
        return (int) (Double.doubleToRawLongBits(x) >>> 52) - 1023;
    }

    /** Takes a whole exponent from -1022 to 1023. */
    private static double powerOfTwo(double exponent) {
        return Double.longBitsToDouble((long) (exponent + 1023) << 52);
    }
}
