package isoterra.server.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** One connection to an SQLite file, with its prepared statements. One thread at a time may use it. */
final class Sql implements AutoCloseable {
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    Sql(Path file, boolean readOnly) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.setBusyTimeout(5_000);
        config.setGetGeneratedKeys(false);
        // As a URI, since the driver would take a '?' in a plain path for the start of its options.
        connection = config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString());
    }

    void run(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = bound(sql, values);
        if (statement.execute()) statement.getResultSet().close();
    }

    <T> List<T> query(String sql, Row<T> reader, @Nullable Object... values) throws SQLException {
        List<T> results = new ArrayList<>();
        try (ResultSet rows = bound(sql, values).executeQuery()) {
            while (rows.next()) results.add(reader.read(rows));
        }
        return results;
    }

    private PreparedStatement bound(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) statement.setObject(i + 1, values[i]);
        return statement;
    }

    /** Rolls back a transaction that is still open. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
