package isoterra.gen.ecma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases in which the obvious Java is wrong. The values are those of Node.js. */
class EcmaTest {
    @ParameterizedTest
    @CsvSource({"2147483648,-2147483648", "-1.9,-1", "1e20,1661992960", "-1e20,-1661992960", "0x1p84,0", "NaN,0"})
    void toInt32Wraps(double x, int expected) {
        assertThat(Ecma.toInt32(x)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "0.49999999999999994,0",
        "-0.5,-0.0",
        "2.5,3",
        "-2.5,-2",
        "4503599627370497,4503599627370497",
        "1e300,1e300"
    })
    void roundTakesHalvesUp(double x, double expected) {
        assertEquals(expected, Ecma.round(x));
    }

    @ParameterizedTest
    @CsvSource({
        "2e23,2e+23",
        "4.9e-324,5e-324",
        "1e21,1e+21",
        "1e20,100000000000000000000",
        "1e-6,0.000001",
        "1.5e-7,1.5e-7",
        "-0.0,0",
        "0x1p-44,5.684341886080802e-14",
        "-Infinity,-Infinity"
    })
    void toStringIsShortest(double x, String expected) {
        assertThat(Ecma.toString(x)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1.005,2,1.00", "2.5,0,3", "-2.5,0,-3", "-0.0001,2,-0.00", "-0.0,1,0.0", "1e21,2,1e+21"})
    void toFixedRoundsTheExactValue(double x, int digits, String expected) {
        assertThat(Ecma.toFixed(x, digits)).isEqualTo(expected);
    }

    @Test
    void toFixedRefusesWhatJavaScriptDoes() {
        assertThatIllegalArgumentException().isThrownBy(() -> Ecma.toFixed(1, 101));
    }
}
