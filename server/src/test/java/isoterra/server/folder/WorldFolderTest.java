package isoterra.server.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldFolderTest {
    @TempDir
    Path folder;

    @Test
    void oneServerAtATime() throws IOException {
        try (WorldFolder first = WorldFolder.open(folder, WorldKind.NATIVE)) {
            assertEquals(folder, first.path());
            assertRefused(WorldKind.NATIVE, "in use");
        }
        WorldFolder.open(folder, WorldKind.NATIVE).close();
    }

    @Test
    void theKindIsRemembered() throws IOException {
        WorldFolder.open(folder, WorldKind.NATIVE).close();
        assertEquals("native 1\n", Files.readString(folder.resolve(WorldFolder.KIND_FILE)));
        assertRefused(WorldKind.CRAFT, "without --craft");
    }

    @Test
    void aSaveOfTheOriginalIsACraftWorldAndStaysUntouched() throws IOException {
        Files.createFile(folder.resolve("world.edits"));
        assertRefused(WorldKind.NATIVE, "serve --craft");
        assertFalse(Files.exists(folder.resolve(WorldFolder.KIND_FILE)));
    }

    @Test
    void theKindFileMayBeResavedButNotNewerOrDamaged() throws IOException {
        Path file = folder.resolve(WorldFolder.KIND_FILE);
        Files.writeString(file, "\uFEFFcraft 1\r\n\r\n");
        assertEquals(Optional.of(WorldKind.CRAFT), WorldFolder.kindOf(folder));
        Files.writeString(file, "craft 2\n");
        assertRefused(WorldKind.CRAFT, "newer");
        Files.writeString(file, "?");
        assertRefused(WorldKind.CRAFT, "damaged");
    }

    private void assertRefused(WorldKind kind, String words) {
        String message = assertThrows(IOException.class, () -> WorldFolder.open(folder, kind))
                .getMessage();
        assertTrue(message.contains(words), message);
    }
}
