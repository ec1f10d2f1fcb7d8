package isoterra.server.store;

import isoterra.server.avatar.PlayerState;
import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.Malformed;
import isoterra.server.changes.ChunkPos;
import isoterra.server.identity.Identity;
import isoterra.server.identity.PublicId;
import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import isoterra.sim.player.Survivor;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A world's tables. Changes to chunks are appended to a journal, which costs little however large the chunks have
 * grown, and a checkpoint folds the journal into the chunks. Recovery from a crash is just a checkpoint. One thread at
 * a time may use it, and every call waits for the disk.
 */
final class WorldDatabase implements AutoCloseable {
    private static final int CHECKPOINT_RECORDS = 1200;
    private static final int CHECKPOINT_CHUNKS = 1024;

    private final Sql sql;
    private final SavedWorld saved;
    private final Map<ChunkPos, ChunkRecord> journalled = new LinkedHashMap<>();
    private int journalRecords;

    /** Checks the whole file before it opens it for writing. */
    WorldDatabase(Path file, int height) throws SQLException, IOException {
        try (Sql reader = WorldFile.read(file)) {
            WorldFile.verify(reader, file);
            saved = readSaved(reader);
            reader.query("SELECT x, z, data FROM chunks", row -> {
                chunkIn(row).requireBelow(height);
                return true;
            });
            reader.query("SELECT data FROM journal ORDER BY number", row -> {
                Checked.decode(row.getBytes(1), in -> in.list(this::replay));
                return true;
            });
            journalled.values().forEach(chunk -> chunk.requireBelow(height));
        }
        sql = new Sql(file, false);
        try {
            sql.run("PRAGMA journal_mode = WAL");
            // Anything less lets a commit return before it is on the disk. The second matters on macOS.
            sql.run("PRAGMA synchronous = FULL");
            sql.run("PRAGMA fullfsync = ON");
            sql.run("BEGIN IMMEDIATE");
            for (Block block : Blocks.all()) {
                if (!Blocks.isStorable(block.state())) continue;
                sql.run("INSERT OR IGNORE INTO blocks VALUES (?, ?)", block.state(), block.name());
            }
            sql.run("COMMIT");
            checkpoint();
        } catch (SQLException e) {
            sql.close();
            throw e;
        }
    }

    SavedWorld saved() {
        return saved;
    }

    /** Makes the records durable, with one sync for all. */
    void commit(List<TickRecord> records) throws SQLException {
        if (records.isEmpty()) return;
        sql.run("BEGIN IMMEDIATE");
        for (TickRecord record : records) write(record);
        sql.run(
                "UPDATE state SET data = ?",
                Checked.encode(records.get(records.size() - 1).state()::write));
        sql.run("COMMIT");
    }

    ChunkRecord load(ChunkPos chunk) throws SQLException {
        List<ChunkRecord> rows = sql.query(
                "SELECT x, z, data FROM chunks WHERE x = ? AND z = ?", WorldDatabase::chunkIn, chunk.x(), chunk.z());
        ChunkRecord stored = rows.isEmpty() ? ChunkRecord.NONE : rows.get(0);
        ChunkRecord later = journalled.get(chunk);
        return later == null ? stored : stored.then(later);
    }

    boolean isCheckpointDue() {
        return journalRecords >= CHECKPOINT_RECORDS || journalled.size() >= CHECKPOINT_CHUNKS;
    }

    void checkpoint() throws SQLException {
        sql.run("BEGIN IMMEDIATE");
        for (ChunkPos position : journalled.keySet()) {
            ChunkRecord chunk = load(position);
            byte[] data = Checked.encode(out -> chunk.write(position, out));
            sql.run("INSERT OR REPLACE INTO chunks VALUES (?, ?, ?)", position.x(), position.z(), data);
        }
        sql.run("DELETE FROM journal");
        sql.run("COMMIT");
        journalled.clear();
        journalRecords = 0;
    }

    /** Makes the file fail as on a full disk once it would pass a size. */
    void limitPages(int pages) throws SQLException {
        sql.run("PRAGMA max_page_count = " + pages);
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }

    private void write(TickRecord record) throws SQLException {
        if (!record.chunks().isEmpty()) {
            byte[] data = Checked.encode(out -> out.list(
                    record.chunks().entrySet(), (each, to) -> each.getValue().write(each.getKey(), to)));
            sql.run("INSERT INTO journal (data) VALUES (?)", data);
            record.chunks().forEach((position, later) -> journalled.merge(position, later, ChunkRecord::then));
            journalRecords++;
        }
        for (Account account : record.accounts()) {
            PublicId key = account.key();
            PlayerState state = account.state();
            Survivor survivor = account.survivor();
            sql.run(
                    "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?)",
                    account.name(),
                    key == null ? null : key.hex(),
                    account.operator(),
                    account.allowed(),
                    account.ban(),
                    state == null ? null : Checked.encode(state::write),
                    survivor == null ? null : SurvivorBlob.encode(survivor));
        }
        for (Map.Entry<String, String> setting : record.settings().entrySet()) {
            if (setting.getValue().isEmpty()) sql.run("DELETE FROM settings WHERE name = ?", setting.getKey());
            else sql.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting.getKey(), setting.getValue());
        }
    }

    private ChunkRecord replay(ByteReader in) {
        return journalled.merge(ChunkPos.read(in), ChunkRecord.read(in), ChunkRecord::then);
    }

    private static ChunkRecord chunkIn(ResultSet row) throws SQLException {
        ChunkPos position = new ChunkPos(row.getInt(1), row.getInt(2));
        return Checked.decode(row.getBytes(3), in -> {
            if (!ChunkPos.read(in).equals(position)) throw new Malformed("a chunk is filed in the wrong place");
            return ChunkRecord.read(in);
        });
    }

    private static SavedWorld readSaved(Sql sql) throws SQLException {
        Map<String, String> settings = new HashMap<>();
        sql.query("SELECT name, value FROM settings", row -> Map.entry(text(row, 1), text(row, 2)))
                .forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
        List<Account> accounts = sql.query(
                "SELECT name, key, operator, allowed, ban, state, survivor FROM players", WorldDatabase::accountIn);
        WorldState state = WorldFile.only(
                sql.query("SELECT data FROM state", row -> Checked.decode(row.getBytes(1), WorldState::read)));
        return WorldFile.only(sql.query(
                "SELECT info, secret FROM world",
                row -> new SavedWorld(
                        Checked.decode(row.getBytes(1), WorldInfo::read),
                        Checked.decode(row.getBytes(2), in -> new Identity(in.raw(32))),
                        state,
                        accounts,
                        settings)));
    }

    private static Account accountIn(ResultSet row) throws SQLException {
        String key = row.getString(2);
        byte[] state = row.getBytes(6);
        byte[] survivor = row.getBytes(7);
        return new Account(
                text(row, 1),
                key == null ? null : new PublicId(key),
                row.getBoolean(3),
                row.getBoolean(4),
                row.getString(5),
                state == null ? null : Checked.decode(state, PlayerState::read),
                survivor == null ? null : SurvivorBlob.decode(survivor));
    }

    private static String text(ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        if (text == null) throw new Malformed("a name or value is missing");
        return text;
    }
}
