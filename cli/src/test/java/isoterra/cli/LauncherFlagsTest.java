package isoterra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import isoterra.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LauncherFlagsTest {
    private static final Pattern VARIABLE = Pattern.compile("(?i)(\\w+_(?:compiler|collector))=\"?([^\"]+)\"");

    private static List<String> variables(String launcher) throws IOException {
        return VARIABLE.matcher(Files.readString(Project.root().resolve(launcher)))
                .results()
                .map(found -> found.group(1).toLowerCase(Locale.ROOT) + " " + found.group(2))
                .toList();
    }

    @Test
    void bothLaunchersTuneTheJvmAlike() throws IOException {
        assertThat(variables("isoterra.cmd")).isNotEmpty().isEqualTo(variables("isoterra"));
    }
}
