package isoterra.cli.gate;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.cli.Run;
import isoterra.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Moves each decimal constant of classic and craft, in Java and in JavaScript, up by one ulp; the gate must fail every
 * time. A build tries a few of them, and {@code ci/soak constants} all; {@code -Dconstants.in=TEXT}
 * keeps those whose file, line and value contain it.
 */
class OneUlpTest {
    private static final Pattern COMMENT_OR_DECIMAL =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|(?<![\\w.])(\\d+\\.\\d+)\\b");

    record Constant(String file, String source, int start, int end) {
        String nudged() {
            double value = Double.parseDouble(source.substring(start, end));
            return source.substring(0, start) + Math.nextUp(value) + source.substring(end);
        }

        @Override
        public String toString() {
            return file + ":" + source.substring(0, end).lines().count() + " " + source.substring(start, end);
        }
    }

    static Stream<Constant> constants() throws IOException {
        List<Constant> all = new ArrayList<>();
        collect(Mutant.GEN + "noise", "Noise.java", all);
        for (String folder : List.of("classic", "craft", "tuned")) collect(Mutant.GEN + folder, "*.java", all);
        collect("reference-js", "{noise,classic,craft,craft-underground}.js", all);
        all.removeIf(constant -> !constant.toString().contains(System.getProperty("constants.in", "")));
        int step = Integer.getInteger("constants.step", 40);
        return IntStream.range(0, all.size()).filter(i -> i % step == step / 2).mapToObj(all::get);
    }

    private static void collect(String folder, String glob, List<Constant> all) throws IOException {
        List<Path> files = new ArrayList<>();
        try (var entries = Files.newDirectoryStream(Project.root().resolve(folder), glob)) {
            entries.forEach(files::add);
        }
        for (Path file : files.stream().sorted().toList()) {
            String source = Files.readString(file);
            for (Matcher match = COMMENT_OR_DECIMAL.matcher(source); match.find(); ) {
                if (match.group(1) != null)
                    all.add(new Constant(folder + "/" + file.getFileName(), source, match.start(), match.end()));
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("constants")
    void failsTheGate(Constant constant, @TempDir Path home) throws Exception {
        Run run = new Mutant(home)
                .write(constant.file(), constant.nudged())
                .gate("--fail-fast", "--only=noise,classic,craft");
        assertThat(run.status()).as("%s%n%s", constant, run.err()).isEqualTo(1);
    }
}
