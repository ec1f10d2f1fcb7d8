package isoterra.harness.input;

import isoterra.harness.value.HarnessException;
import java.math.BigInteger;
import java.util.List;

/** Makes domains. Both ends of a range belong to it. */
public final class Domains {
    private static final long MAX_EXACT = 1L << 53;

    private Domains() {}

    /** Returns the doubles of a finite range. One that holds 0 also holds -0. */
    public static Domain doubles(double min, double max) {
        return new Range(Range.Kind.DOUBLE, min, max, List.of());
    }

    /** Returns the doubles from {@code -reach} to {@code reach}. */
    public static Domain coordinate(double reach) {
        return doubles(-reach, reach);
    }

    /** Returns every double: any bit pattern, the infinities and NaN. */
    public static Domain anyDouble() {
        return new Range(Range.Kind.DOUBLE, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, List.of());
    }

    /** Returns the ints of a range. */
    public static Domain ints(int min, int max) {
        return new Range(Range.Kind.INT, min, max, List.of());
    }

    /** Returns every int. */
    public static Domain anyInt() {
        return ints(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Returns the longs of a range within 2^53 of zero, which JavaScript receives as numbers. */
    public static Domain longs(long min, long max) {
        if (min < -MAX_EXACT || max > MAX_EXACT)
            throw new HarnessException("a JavaScript number holds integers only up to 2^53; use bigint for more");
        return new Range(Range.Kind.LONG, (double) min, (double) max, List.of());
    }

    /** Returns the integers of a range, which JavaScript receives as BigInts and Java as longs or BigIntegers. */
    public static Domain bigints(BigInteger min, BigInteger max) {
        return new BigRange(min, max);
    }

    /** Returns every long, which JavaScript receives as a BigInt. */
    public static Domain bigints() {
        return bigints(BigInteger.valueOf(Long.MIN_VALUE), BigInteger.valueOf(Long.MAX_VALUE));
    }

    /** Returns strings such as seeds: empty, numeric, long, accented and with surrogate pairs. */
    public static Domain strings() {
        return strings(0, 40);
    }

    /** Returns strings with a length, in UTF-16 units, in a range. */
    public static Domain strings(int minLength, int maxLength) {
        return new Texts(minLength, maxLength);
    }

    /** Returns false and true. */
    public static Domain booleans() {
        return oneOf(false, true);
    }

    /** Returns just these numbers, strings or booleans, the plainest first. */
    public static Domain oneOf(Object... values) {
        return new Choices(List.of(values));
    }
}
