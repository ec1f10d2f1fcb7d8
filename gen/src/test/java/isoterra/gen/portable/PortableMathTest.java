package isoterra.gen.portable;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

/** {@code -Dsamples=N} measures the errors on more inputs. */
class PortableMathTest {
    private static final int SAMPLES = Integer.getInteger("samples", 1500);
    private static final double[] SPECIAL = {
        0,
        -0.0,
        1,
        -1,
        2,
        -2,
        3,
        -3,
        0.5,
        -0.5,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MIN_VALUE,
        -Double.MIN_VALUE,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        0x1p53 - 1,
        710,
        -746
    };

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void sinAndCosAreWithinOneUlp() {
        for (int quarters = 0; quarters < 2; quarters++) {
            int turn = quarters;
            measure(turn == 0 ? "sin" : "cos", () -> {
                double x = switch (random.nextInt(4)) {
                    case 0 -> anySize(-30, 1023);
                    // Next to a zero, where the reduction cancels most.
                    case 1 -> Math.rint(anySize(0, 33)) * (Math.PI / 2);
                    default -> anySize(-3, 31);
                };
                return ulps(turn == 0 ? PortableMath.sin(x) : PortableMath.cos(x), Exact.sin(x, turn));
            });
        }
        double nearestToAQuarterTurn = Math.scalb(6381956970095103.0, 797);
        assertTrue(ulps(PortableMath.cos(nearestToAQuarterTurn), Exact.sin(nearestToAQuarterTurn, 1)) < 1);
    }

    @Test
    void atan2IsWithinOneUlp() {
        measure("atan2", () -> {
            double x = anySize(-990, 940);
            double y = x * (random.nextInt(4) == 0 ? anySize(-75, 75) : anySize(-6, 6));
            return ulps(PortableMath.atan2(y, x), Exact.atan2(y, x));
        });
    }

    @Test
    void expIsWithinOneUlp() {
        measure("exp", () -> {
            double x = random.nextBoolean() ? random.nextDouble(-745, 709.7) : anySize(-20, 4);
            return ulps(PortableMath.exp(x), Exact.exp(new BigDecimal(x)));
        });
    }

    @Test
    void logIsWithinOneUlp() {
        measure("log", () -> {
            double x = positive();
            return ulps(PortableMath.log(x), Exact.log(x));
        });
    }

    @Test
    void powIsWithinOneUlp() {
        measure("pow", () -> {
            double x = positive();
            double y = (random.nextBoolean() ? random.nextDouble(-745, 709) : anySize(-6, 3)) / StrictMath.log(x);
            return ulps(PortableMath.pow(x, y), Exact.exp(Exact.log(x).multiply(new BigDecimal(y))));
        });
    }

    @Test
    void wholePowersThatADoubleHoldsAreExact() {
        for (int base = -40; base <= 40; base++) {
            double power = 1;
            for (int n = 0; n < 54 && Math.abs(power) < 0x1p53; n++, power *= base)
                assertEquals(power, PortableMath.pow(base, n), base + "^" + n);
        }
    }

    @Test
    void specialValuesAreThoseOfTheStandardFunctions() {
        for (double x : SPECIAL) {
            alike(StrictMath.sin(x), PortableMath.sin(x), "sin " + x);
            alike(StrictMath.cos(x), PortableMath.cos(x), "cos " + x);
            alike(StrictMath.exp(x), PortableMath.exp(x), "exp " + x);
            alike(StrictMath.log(x), PortableMath.log(x), "log " + x);
            for (double y : SPECIAL) {
                alike(StrictMath.pow(x, y), PortableMath.pow(x, y), "pow " + x + " " + y);
                alike(StrictMath.atan2(x, y), PortableMath.atan2(x, y), "atan2 " + x + " " + y);
            }
        }
    }

    private static void alike(double expected, double actual, String call) {
        if (expected == 0 || Math.abs(expected) == 1 || !Double.isFinite(expected))
            assertEquals(expected, actual, call);
        else assertEquals(expected, actual, Math.ulp(expected), call);
    }

    private double positive() {
        return switch (random.nextInt(3)) {
            case 0 -> Math.abs(anySize(-1070, 1023));
            case 1 -> 1 + anySize(-50, -2);
            default -> random.nextDouble(0.5, 4);
        };
    }

    private double anySize(int leastExponent, int greatestExponent) {
        return Math.scalb(random.nextDouble(1, 2), random.nextInt(leastExponent, greatestExponent + 1))
                * (random.nextBoolean() ? 1 : -1);
    }

    private static double ulps(double actual, BigDecimal exact) {
        return new BigDecimal(actual)
                .subtract(exact)
                .abs()
                .divide(new BigDecimal(Math.ulp(exact.doubleValue())), MathContext.DECIMAL32)
                .doubleValue();
    }

    private static void measure(String name, DoubleSupplier error) {
        double worst = 0;
        for (int i = 0; i < SAMPLES; i++) worst = Math.max(worst, error.getAsDouble());
        System.out.printf("%s: at most %.3f ulp off in %d inputs%n", name, worst, SAMPLES);
        assertTrue(worst < 1, name + " is " + worst + " ulp off");
    }
}
