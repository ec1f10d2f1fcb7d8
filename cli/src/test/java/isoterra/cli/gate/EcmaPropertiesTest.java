package isoterra.cli.gate;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.gen.ecma.Ecma;
import isoterra.harness.engine.Engines;
import isoterra.harness.script.Script;
import isoterra.harness.value.Mismatch;
import isoterra.testkit.Project;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterContainer;

/** Holds {@link Ecma} to GraalJS. It lives here because gen may not see an engine. */
class EcmaPropertiesTest {
    private static final Script JS = Script.load(Project.root().resolve("cli/src/test/resources/ecma.mjs"));

    @AfterContainer
    static void close() {
        JS.close();
    }

    /** Any bit pattern; and, since few of those are near an integer, values of every size on or beside a half. */
    @Provide
    Arbitrary<Double> doubles() {
        Arbitrary<Long> bits = Arbitraries.randomValue(random -> random.nextLong());
        Arbitrary<Double> halves =
                Combinators.combine(bits, Arbitraries.integers().between(0, 63)).as((b, shift) -> (b >> shift) / 2.0);
        Arbitrary<Double> sized = Combinators.combine(
                        bits, Arbitraries.integers().between(-100, 30))
                .as((b, power) -> Math.scalb((double) b, power));
        Arbitrary<Double> powers = Arbitraries.oneOf(
                Arbitraries.integers().between(-1074, 1023).map(power -> Math.scalb(1.0, power)),
                Arbitraries.integers().between(-323, 308).map(power -> Double.parseDouble("1e" + power)));
        Arbitrary<Double> special = Arbitraries.of(
                0.0, 0.5, 254.5, 255.5, 0x1p31, 0x1p52, 0x1p63, 1e21, 1e-6, Double.NaN, Double.POSITIVE_INFINITY);
        return Combinators.combine(
                        Arbitraries.oneOf(bits.map(Double::longBitsToDouble), halves, sized, powers, special),
                        Arbitraries.of(0, -1, 1),
                        Arbitraries.of(1, -1))
                .as((x, ulps, sign) -> sign * (ulps == 0 ? x : ulps < 0 ? Math.nextDown(x) : Math.nextUp(x)));
    }

    private static void assertSame(String function, Object java, Object... arguments) {
        Object js = JS.function(function).call(Engines.graal(), arguments);
        assertThat(Mismatch.between(js, java).map(mismatch -> mismatch.path() + mismatch.describe()))
                .isEmpty();
    }

    @Property(tries = 2000)
    void conversions(@ForAll("doubles") double x) {
        double[] java = {
            Ecma.toInt32(x),
            (double) Ecma.toUint32(x),
            Ecma.toInt16(x),
            Ecma.toUint16(x),
            Ecma.toInt8(x),
            Ecma.toUint8(x),
            Ecma.toUint8Clamp(x),
            Ecma.round(x),
            Ecma.fround(x)
        };
        assertSame("conversions", java, x);
    }

    @Property(tries = 1000)
    void operators(@ForAll("doubles") double a, @ForAll("doubles") double b) {
        double[] java = {
            Ecma.imul(a, b), Ecma.shiftLeft(a, b), Ecma.shiftRight(a, b), (double) Ecma.shiftRightUnsigned(a, b)
        };
        assertSame("operators", java, a, b);
    }

    @Property(tries = 1000)
    void text(@ForAll("doubles") double x) {
        assertSame("text", Ecma.toString(x), x);
    }

    @Property(tries = 1000)
    void fixed(@ForAll("doubles") double x, @ForAll @IntRange(max = 100) int digits) {
        assertSame("fixed", Ecma.toFixed(x, digits), x, (double) digits);
    }
}
