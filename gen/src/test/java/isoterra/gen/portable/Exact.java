package isoterra.gen.portable;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The true values, to 40 digits, by plain series that share nothing with the code under test. */
final class Exact {
    private static final MathContext DIGITS = new MathContext(45);
    /** Enough to reduce the largest double by whole turns. */
    private static final MathContext LONG = new MathContext(400);

    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal PI = arc(BigDecimal.ONE.divide(BigDecimal.valueOf(5)), -1, LONG)
            .multiply(BigDecimal.valueOf(16))
            .subtract(arc(BigDecimal.ONE.divide(BigDecimal.valueOf(239), LONG), -1, LONG)
                    .multiply(BigDecimal.valueOf(4)));
    private static final BigDecimal LN2 =
            arc(BigDecimal.ONE.divide(BigDecimal.valueOf(3), DIGITS), 1, DIGITS).multiply(TWO);

    private Exact() {}

    static BigDecimal sin(double x, int quarterTurns) {
        BigDecimal angle = new BigDecimal(x).add(PI.multiply(BigDecimal.valueOf(quarterTurns * 0.5)));
        BigDecimal halfTurns = angle.divide(PI, 0, RoundingMode.HALF_EVEN);
        BigDecimal r = angle.subtract(halfTurns.multiply(PI), DIGITS);
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal term = r;
        for (long n = 2; n < 50; n += 2) {
            sum = sum.add(term, DIGITS);
            term = term.multiply(r).multiply(r).divide(BigDecimal.valueOf(-n * (n + 1)), DIGITS);
        }
        return halfTurns.toBigInteger().testBit(0) ? sum.negate() : sum;
    }

    static BigDecimal exp(BigDecimal x) {
        int twos = x.divide(LN2, 0, RoundingMode.HALF_EVEN).intValue();
        BigDecimal r = x.subtract(LN2.multiply(BigDecimal.valueOf(twos)), DIGITS);
        BigDecimal sum = BigDecimal.ONE;
        for (int n = 32; n > 0; n--)
            sum = BigDecimal.ONE.add(sum.multiply(r).divide(BigDecimal.valueOf(n), DIGITS), DIGITS);
        return sum.multiply(TWO.pow(twos, DIGITS));
    }

    static BigDecimal log(double x) {
        int twos = (int) Math.rint(StrictMath.log(x) / StrictMath.log(2));
        BigDecimal m = new BigDecimal(Math.scalb(x, -twos));
        return arc(m.subtract(BigDecimal.ONE).divide(m.add(BigDecimal.ONE), DIGITS), 1, DIGITS)
                .multiply(TWO)
                .add(LN2.multiply(BigDecimal.valueOf(twos)));
    }

    static BigDecimal atan2(double y, double x) {
        BigDecimal t = new BigDecimal(y).divide(new BigDecimal(x), DIGITS);
        for (int i = 0; i < 3; i++)
            t = t.divide(
                    BigDecimal.ONE.add(BigDecimal.ONE.add(t.multiply(t), DIGITS).sqrt(DIGITS)), DIGITS);
        BigDecimal angle = arc(t, -1, DIGITS).multiply(BigDecimal.valueOf(8));
        return x > 0 ? angle : y > 0 ? angle.add(PI) : angle.subtract(PI);
    }

    /** With the sign -1 it is atan, and with 1 atanh. */
    private static BigDecimal arc(BigDecimal x, int sign, MathContext digits) {
        BigDecimal factor = x.multiply(x, digits).multiply(BigDecimal.valueOf(sign));
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal power = x;
        for (int n = 1; power.abs().compareTo(x.abs().movePointLeft(digits.getPrecision())) > 0; n += 2) {
            sum = sum.add(power.divide(BigDecimal.valueOf(n), digits), digits);
            power = power.multiply(factor, digits);
        }
        return sum;
    }
}
