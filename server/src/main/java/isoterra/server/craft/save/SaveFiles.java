package isoterra.server.craft.save;

import static java.nio.charset.StandardCharsets.US_ASCII;

import isoterra.server.craft.wire.Bytes;
import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Edit;
import isoterra.server.craft.wire.Furnace;
import isoterra.server.craft.wire.Slot;
import isoterra.server.craft.wire.ToClient;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Replaces the files of a save in two steps: all are written and synced beside the old ones, then renamed. */
final class SaveFiles {
    static final String PLAYERS = "players.json";
    static final String META = "world.meta.json";
    static final String LEGACY = "world.json";
    /** Players whose uid would break the original's reader. It exists only once there is one. */
    static final String ESCAPED_PLAYERS = "isoterra-players.json";

    /** In order of renaming. The edits are last because their presence is what ends a migration. */
    static final List<String> NAMES = List.of(
            PLAYERS,
            ESCAPED_PLAYERS,
            META,
            RecordFile.CHESTS.fileName,
            RecordFile.FURNACES.fileName,
            RecordFile.EDITS.fileName);

    static final int HASH_BYTES = 32;

    private final Path folder;
    private final Disk disk;

    SaveFiles(Path folder, Disk disk) {
        this.folder = folder;
        this.disk = disk;
    }

    /** The SHA-256 of each file, in the order of {@link #NAMES}; zeros for one that is absent. */
    byte[] hashes() throws IOException {
        return hashes("");
    }

    /** Writes the new files under temporary names and returns their hashes. */
    byte[] prepare(CraftWorld.Snapshot world) throws IOException {
        discard();
        try {
            create(PLAYERS, List.of(PlayersJson.write(world.players(), PlayersJson::suitsTheOriginal)));
            if (Files.exists(folder.resolve(ESCAPED_PLAYERS))
                    || !world.players().keySet().stream().allMatch(PlayersJson::suitsTheOriginal)) {
                create(
                        ESCAPED_PLAYERS,
                        List.of(PlayersJson.write(world.players(), uid -> !PlayersJson.suitsTheOriginal(uid))));
            }
            create(
                    META,
                    List.of(ByteBuffer.wrap(("{\"time\":" + JsonFile.digits(world.time()) + "}").getBytes(US_ASCII))));
            createRecords(RecordFile.CHESTS, world.chests(), Slot::writeAll);
            createRecords(RecordFile.FURNACES, world.furnaces(), Furnace::write);
            createEdits(world.edits());
            return hashes(".tmp");
        } catch (IOException e) {
            discard();
            throw e;
        }
    }

    /** Puts the prepared files in place. */
    void commit() throws IOException {
        for (String name : NAMES) {
            if (Files.exists(temporary(name))) disk.rename(temporary(name), folder.resolve(name));
        }
        disk.syncFolder(folder);
    }

    private void discard() throws IOException {
        for (String name : NAMES) Files.deleteIfExists(temporary(name));
    }

    private void createEdits(List<byte[]> messages) throws IOException {
        List<ByteBuffer> parts = new ArrayList<>();
        int count = 0;
        for (byte[] message : messages) {
            ByteBuffer records = ByteBuffer.wrap(message).position(ToClient.Edits.HEADER_BYTES);
            count += records.remaining() / Edit.BYTES;
            parts.add(records);
        }
        parts.add(0, RecordFile.EDITS.header(count));
        create(RecordFile.EDITS.fileName, parts);
    }

    private <T> void createRecords(RecordFile kind, Map<Cell, T> values, BiConsumer<T, ByteBuffer> writer)
            throws IOException {
        ByteBuffer records = Bytes.allocate(values.size() * kind.recordBytes);
        values.forEach((cell, value) -> writer.accept(value, cell.write(records)));
        create(kind.fileName, List.of(kind.header(values.size()), records.flip()));
    }

    private void create(String name, List<ByteBuffer> parts) throws IOException {
        disk.create(temporary(name), parts);
    }

    private Path temporary(String name) {
        return folder.resolve(name + ".tmp");
    }

    private byte[] hashes(String suffix) throws IOException {
        ByteBuffer hashes = ByteBuffer.allocate(NAMES.size() * HASH_BYTES);
        for (String name : NAMES) {
            Path file = folder.resolve(name + suffix);
            hashes.put(Files.exists(file) ? sha256(file) : new byte[HASH_BYTES]);
        }
        return hashes.array();
    }

    private static byte[] sha256(Path file) throws IOException {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getMessageDigest().digest();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
