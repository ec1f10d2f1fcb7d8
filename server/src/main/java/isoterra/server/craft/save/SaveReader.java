package isoterra.server.craft.save;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import isoterra.server.craft.wire.Bytes;
import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Edit;
import isoterra.server.craft.wire.Furnace;
import isoterra.server.craft.wire.Protocol;
import isoterra.server.craft.wire.SavedPlayer;
import isoterra.server.craft.wire.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the files of a save, without the journal, and changes nothing. A damaged file contributes nothing. */
public final class SaveReader {
    private final Path folder;
    private final CraftWorld world = new CraftWorld();
    private final List<DamagedFile> damaged = new ArrayList<>();

    /** What a folder holds; {@code legacy} if it came from the old {@code world.json}. */
    public record Save(CraftWorld world, List<DamagedFile> damaged, boolean legacy) {}

    private interface FileReader {
        void read(Path file) throws IOException;
    }

    private SaveReader(Path folder) {
        this.folder = folder;
    }

    public static Save read(Path folder) throws IOException {
        return new SaveReader(folder).readAll();
    }

    private Save readAll() throws IOException {
        boolean legacy = !Files.exists(folder.resolve(RecordFile.EDITS.fileName))
                && Files.exists(folder.resolve(SaveFiles.LEGACY));
        if (legacy) {
            ifPresent(SaveFiles.LEGACY, this::readLegacy);
        } else {
            ifPresent(
                    RecordFile.EDITS.fileName,
                    file -> RecordFile.EDITS.read(file, world.edits::reserve, in -> world.edits.put(Edit.read(in))));
            ifPresent(SaveFiles.PLAYERS, this::readPlayers);
            ifPresent(SaveFiles.META, this::readMeta);
        }
        ifPresent(SaveFiles.ESCAPED_PLAYERS, this::readPlayers);
        ifPresent(
                RecordFile.CHESTS.fileName,
                file -> RecordFile.CHESTS.read(
                        file,
                        count -> {},
                        in -> world.chests.put(Cell.read(in), Bytes.list(in, Protocol.CHEST_SLOTS, Slot::read))));
        ifPresent(
                RecordFile.FURNACES.fileName,
                file -> RecordFile.FURNACES.read(
                        file, count -> {}, in -> world.furnaces.put(Cell.read(in), Furnace.read(in))));
        return new Save(world, List.copyOf(damaged), legacy);
    }

    private void ifPresent(String name, FileReader reader) throws IOException {
        Path file = folder.resolve(name);
        try {
            if (Files.isDirectory(file)) throw new DamagedFile(file, "it is a folder");
            if (!Files.notExists(file)) reader.read(file);
        } catch (DamagedFile e) {
            damaged.add(e);
        }
    }

    private void readPlayers(Path file) throws IOException {
        Map<String, SavedPlayer> players = new LinkedHashMap<>();
        JsonFile.read(file, (uid, value) -> players.put(uid, PlayersJson.read(value)));
        world.players.putAll(players);
    }

    private void readMeta(Path file) throws IOException {
        List<Change> changes = new ArrayList<>();
        JsonFile.read(file, (key, value) -> readTime(key, value, changes));
        changes.forEach(change -> change.applyTo(world));
    }

    private void readLegacy(Path file) throws IOException {
        List<Change> changes = new ArrayList<>();
        JsonFile.read(file, (key, value) -> {
            if (value.hasToken(JsonToken.VALUE_NULL)) return;
            if (key.equals("players")) {
                JsonFile.members(
                        value, (uid, player) -> changes.add(new Change.OfPlayer(uid, PlayersJson.read(player))));
            } else if (key.equals("edits")) {
                if (!value.isExpectedStartArrayToken()) throw new JsonParseException(value, "'edits' is not a list");
                while (value.nextToken() != JsonToken.END_ARRAY) changes.add(new Change.OfCell(legacyEdit(value)));
            } else {
                readTime(key, value, changes);
            }
        });
        changes.forEach(change -> change.applyTo(world));
    }

    private static void readTime(String key, JsonParser value, List<Change> changes) throws IOException {
        if (!key.equals("time") || value.hasToken(JsonToken.VALUE_NULL)) {
            value.skipChildren();
        } else if (value.currentToken().isNumeric() && Double.isFinite(value.getDoubleValue())) {
            changes.add(new Change.OfClock(value.getDoubleValue()));
        } else {
            throw new JsonParseException(value, "'time' is not a number");
        }
    }

    private static Edit legacyEdit(JsonParser parser) throws IOException {
        JsonNode edit = JsonFile.object(parser);
        int[] fields = new int[5];
        List<String> keys = List.of("x", "y", "z", "b", "w");
        for (int i = 0; i < fields.length; i++) {
            if (i < 4 && !edit.hasNonNull(keys.get(i)))
                throw new JsonParseException(parser, "an edit lacks '" + keys.get(i) + "'");
            fields[i] = (int) JsonFile.number(parser, edit, keys.get(i), 0);
        }
        return new Edit(new Cell(fields[0], fields[1] & 0xFF, fields[2]), fields[3] & 0xFF, fields[4] & 0xFF);
    }
}
