package isoterra.server.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import isoterra.server.bytes.Malformed;
import isoterra.sim.block.Block;
import isoterra.sim.block.Blocks;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.sqlite.SQLiteErrorCode;

/** Makes, inspects and copies a native world's file. Inspecting never writes to it. */
public final class WorldFile {
    public static final String NAME = "world.db";

    static final int FORMAT_VERSION = 1;
    /** "Isot" in ASCII, in the place that SQLite's header keeps for the application. */
    private static final int APPLICATION_ID = 0x49736F74;

    private static final List<String> SCHEMA = List.of(
            "PRAGMA application_id = " + APPLICATION_ID,
            "PRAGMA user_version = " + FORMAT_VERSION,
            "CREATE TABLE world (info BLOB NOT NULL, secret BLOB NOT NULL)",
            "CREATE TABLE state (data BLOB NOT NULL)",
            "CREATE TABLE blocks (state INTEGER PRIMARY KEY, name TEXT NOT NULL)",
            "CREATE TABLE chunks (x INTEGER NOT NULL, z INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (x, z))",
            "CREATE TABLE journal (number INTEGER PRIMARY KEY, data BLOB NOT NULL)",
            "CREATE TABLE players (name TEXT PRIMARY KEY COLLATE NOCASE, key TEXT, operator INTEGER NOT NULL,"
                    + " allowed INTEGER NOT NULL, ban TEXT, state BLOB, survivor BLOB)",
            "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)");

    private WorldFile() {}

    /** Whether a folder holds a native world, or what is left of one. */
    public static boolean existsIn(Path folder) {
        return Files.exists(folder.resolve(NAME))
                || folder.resolve(NAME + "-wal").toFile().length() > 0;
    }

    /** Reads what a world is, even while a server has it open. */
    public static WorldInfo readInfo(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        try (Sql sql = read(file)) {
            requireFormat(sql, file);
            return only(sql.query("SELECT info FROM world", row -> Checked.decode(row.getBytes(1), WorldInfo::read)));
        } catch (SQLException | Malformed e) {
            throw explain(file, e);
        }
    }

    /** Makes an empty world. It appears whole or not at all, so an empty or partial file is always damage. */
    public static void create(Path folder, SavedWorld world) throws IOException {
        Path draft = folder.resolve(NAME + ".new");
        Files.deleteIfExists(draft);
        try (Sql sql = new Sql(draft, false)) {
            sql.run("PRAGMA journal_mode = OFF");
            sql.run("BEGIN");
            for (String statement : SCHEMA) sql.run(statement);
            byte[] secret = Checked.encode(out -> out.raw(world.identity().secret()));
            sql.run("INSERT INTO world VALUES (?, ?)", Checked.encode(world.info()::write), secret);
            sql.run("INSERT INTO state VALUES (?)", Checked.encode(world.state()::write));
            for (Map.Entry<String, String> setting : world.settings().entrySet()) {
                sql.run("INSERT INTO settings VALUES (?, ?)", setting.getKey(), setting.getValue());
            }
            sql.run("COMMIT");
        } catch (SQLException e) {
            throw explain(draft, e);
        }
        publish(draft, folder.resolve(NAME));
    }

    /** Copies a world, as of its last commit, to a new folder under {@code backups}, and returns that folder. */
    public static Path backUp(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        String stamp = LocalDateTime.now(ZoneOffset.UTC).format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS"));
        Path backups = Files.createDirectories(folder.resolve("backups"));
        Path copy = Files.createDirectory(backups.resolve(stamp));
        Path draft = copy.resolve(NAME + ".new");
        try (Sql sql = new Sql(file, true)) {
            sql.run("VACUUM INTO ?", draft.toAbsolutePath().toString());
        } catch (SQLException e) {
            Files.deleteIfExists(draft);
            Files.delete(copy);
            throw new IOException("cannot copy " + file + " to " + copy + ": " + e.getMessage(), e);
        }
        publish(draft, copy.resolve(NAME));
        return copy;
    }

    /** Opens the file so that nothing can be written to it. */
    static Sql read(Path file) throws SQLException {
        // SQLite would take an empty file for a new database, and delete the log beside it.
        if (file.toFile().length() == 0) throw new Malformed("it is empty or missing");
        return new Sql(file, true);
    }

    /** Throws unless the file is whole and holds only blocks that this program knows under the same numbers. */
    static void verify(Sql sql, Path file) throws SQLException, IOException {
        requireFormat(sql, file);
        String verdict =
                sql.query("PRAGMA integrity_check(1)", row -> row.getString(1)).get(0);
        if (!verdict.equals("ok")) throw new Malformed(verdict.replace('\n', ' '));
        List<String> foreign = sql.query("SELECT state, name FROM blocks", row -> {
            String name = String.valueOf(row.getString(2));
            Block ours = Blocks.named(name);
            return ours != null && ours.state() == row.getInt(1) ? "" : name;
        });
        for (String name : foreign) {
            if (name.isEmpty()) continue;
            throw new IOException(file + " uses the block '" + name + "', which this Isoterra lacks; update it");
        }
    }

    static <T> T only(List<T> rows) {
        if (rows.size() != 1) throw new Malformed("a table has " + rows.size() + " rows in place of one");
        return rows.get(0);
    }

    /** Says what went wrong, and what to do about it. */
    static IOException explain(Path file, Exception cause) {
        SQLiteErrorCode code = cause instanceof SQLException failure
                ? SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xFF)
                : SQLiteErrorCode.SQLITE_CORRUPT;
        String kept = " Everything that players were shown is saved.";
        return new IOException(
                switch (code) {
                    case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR ->
                        file + " is damaged (" + cause.getMessage() + "). It was left as it is; restore a backup.";
                    case SQLITE_FULL -> "the disk that holds " + file + " is full. Make room and start again." + kept;
                    case SQLITE_IOERR ->
                        "cannot read or write " + file + ": the disk is full or failing (" + cause.getMessage() + ")."
                                + kept;
                    default -> "cannot use " + file + ": " + cause.getMessage();
                },
                cause);
    }

    private static void requireFormat(Sql sql, Path file) throws SQLException, IOException {
        if (only(sql.query("PRAGMA application_id", row -> row.getInt(1))) != APPLICATION_ID) {
            throw new Malformed("it is not an Isoterra world");
        }
        int version = only(sql.query("PRAGMA user_version", row -> row.getInt(1)));
        if (version > FORMAT_VERSION) {
            throw new IOException(file + " has format " + version + ", from a newer Isoterra; this one reads format "
                    + FORMAT_VERSION);
        }
        Malformed.requireRange("format", version, 1, FORMAT_VERSION);
    }

    // SQLite syncs the folder when it makes its log beside the file, before the first commit.
    private static void publish(Path draft, Path file) throws IOException {
        try (FileChannel content = FileChannel.open(draft, WRITE)) {
            content.force(true);
        }
        Files.move(draft, file, ATOMIC_MOVE);
    }
}
