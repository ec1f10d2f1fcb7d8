package isoterra.client.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import isoterra.client.input.Action;
import isoterra.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFileTest {
    private static final Path SAMPLE = Project.root().resolve("client/src/test/resources/settings/format-1.json");

    @TempDir
    Path folder;

    @Test
    void formatOneOpensWholeAndIsWrittenBackWhole() throws IOException {
        Path copy = folder.resolve("settings.json");
        SettingsFile.write(copy, SettingsFile.read(SAMPLE));

        String written = Files.readString(copy);
        for (String line : Files.readAllLines(SAMPLE)) assertThat(written).contains(line.replaceFirst(",$", ""));
    }

    @Test
    void itReadsTheFileAsEditorsSaveIt() throws IOException {
        String clean = Files.readString(SAMPLE);
        String expected = SettingsFile.text(SettingsFile.read(SAMPLE));
        String typed = clean.replace("\"SNEAK\" : \"C\"", "\"sneak\" : \" c\",").replace("\n", "\r\n");

        assertThat(SettingsFile.text(SettingsFile.read(Files.writeString(folder.resolve("a"), "\ufeff" + typed))))
                .isEqualTo(expected);
        assertThat(SettingsFile.text(SettingsFile.read(Files.writeString(folder.resolve("b"), clean, UTF_16))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{\"format\": 2, \"novel\": 1}          | format 2",
                "{\"viewDistance\": 3}                  | no setting 'viewDistance'",
                "{\"viewDistanceChunks\": 51}           | 2 to 50",
                "{\"viewDistanceChunks\": \"far\"}      | 'viewDistanceChunks'",
                "{\"volumePercent\": 101}               | 0 to 100",
                "{\"quality\": \"best\"}                | 'quality'",
                "{\"name\": null}                       | 'name'",
                "{\"sky\": true, \"sky\": false}        | Duplicate",
                "{\"keys\": {\"JUMP\": \"SPCE\"}}       | JUMP cannot have the key 'SPCE'",
                "{\"keys\": {\"JUMP\":\"X\",\"EAT\":\"X\"}} | both have the key X",
                "{\"sky\": tru                          | line 1",
                "[]                                     | one JSON object"
            })
    void aFileThatCannotBeMeantIsNamedAndLeftAlone(String json, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.json"), json);
        assertThatIOException()
                .isThrownBy(() -> Profile.open(new PlayerFolder(folder), true))
                .withMessageContainingAll("settings.json", message);
        assertThat(file).hasContent(json);
    }

    @Test
    void bindingATakenKeySwapsTheTwo() {
        Settings settings = new Settings();
        settings.bind(Action.JUMP, "W");
        assertThat(settings.actionOf("SPACE")).isEqualTo(Action.FORWARD);
        assertThat(Arrays.stream(Action.values()).map(settings::keyOf)).doesNotHaveDuplicates();
        settings.bind(Action.JUMP, "SPACE");
        assertThat(settings.keys).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"../../etc,etc", "Zoë’s Wörld,zoe-s-world", "CON,worldcon", "世界,world"})
    void aWorldsNameNeverLeavesTheFolderOfWorlds(String name, String expected) {
        assertThat(new PlayerFolder(folder).newWorld(name))
                .isEqualTo(folder.resolve("worlds").resolve(expected));
    }
}
