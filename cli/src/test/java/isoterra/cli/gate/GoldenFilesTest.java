package isoterra.cli.gate;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenFilesTest {
    private Mutant copy;
    private Path file;
    private String text;

    @BeforeEach
    void copy(@TempDir Path home) throws Exception {
        copy = new Mutant(home);
        file = home.resolve(GoldenFile.relativePath("classic/hills"));
        text = Files.readString(file).replace("\r", "");
    }

    private Run gateWith(String content) throws Exception {
        Files.writeString(file, content);
        return copy.gate("--golden-only", "--only=classic/hills");
    }

    private static void assertRefused(Run run, String message) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("hills.approved.txt", message).doesNotContain("\tat ");
    }

    @Test
    void windowsLineEndsAndAByteOrderMarkChangeNothing() throws Exception {
        assertThat(gateWith("\ufeff" + text.replace("\n", " \r\n") + "\r\n")).isEqualTo(gateWith(text));
        assertThat(gateWith(text).status()).isZero();
    }

    @Test
    void oneChangedBitIsADifference() throws Exception {
        char last = text.charAt(text.length() - 2);
        Run run =
                gateWith(text.substring(0, text.length() - 2) + Character.forDigit(Character.digit(last, 16) ^ 1, 16));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("line " + text.lines().count(), "1 ulp");
    }

    @Test
    void aMissingFileIsAnError() throws Exception {
        Files.delete(file);
        assertRefused(copy.gate("--only=classic/hills"), "is missing");
        assertThat(file).doesNotExist();
    }

    @Test
    void aDamagedFileIsAnError() throws Exception {
        assertRefused(gateWith(""), "is empty");
        assertRefused(gateWith(text.substring(0, text.lastIndexOf('\n', text.length() - 2))), "announces");
        assertRefused(gateWith(text.replace("format 1", "format 2")), "reads format 1, not 2");
        assertRefused(gateWith(text.replace("-> 3f", "-> 3x")), "hex digits");
    }
}
