package isoterra.cli.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import isoterra.cli.Run;
import isoterra.gen.terrain.Terrains;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeededCommandsTest {
    private static Run hash(String terrain, String seed) {
        return Run.withInput("-3 5\n".getBytes(UTF_8), "hash", "--terrain", terrain, "--seed", seed);
    }

    @Test
    void theHashOfBetaIsThatOfItsCaves() {
        assertThat(hash("beta", "3556498")).isEqualTo(new Run(0, "-3 5 97e56ec2\n", ""));
    }

    @Test
    void aSeedMayBeNegativeOrAnyText() {
        assertThat(hash("wilds", " over the hill "))
                .isEqualTo(hash("wilds", Long.toString(Terrains.parseSeed("over the hill"))))
                .isNotEqualTo(hash("wilds", "-5"));
        assertThat(hash("wilds", "-5").status()).isZero();
    }

    @Test
    void thereIsNoDump() {
        Run run = Run.of("dump", "--terrain", "wilds");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("use isoterra hash");
    }

    @ParameterizedTest
    @CsvSource({"beta,1", "beta,16", "wilds,1", "wilds,16"})
    void mapsShowLand(String terrain, String scale, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("map.png");
        assertThat(Run.of("map", "--terrain", terrain, "--size=48", "--scale", scale, "-o", file.toString())
                        .status())
                .isZero();
        int[] pixels = ImageIO.read(file.toFile()).getRGB(0, 0, 48, 48, null, 0, 48);
        assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(10);
    }
}
