package dev.tenon.internal.format.parquet;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** An independent reader and writer of Parquet. */
final class DuckDb {
    private static final Connection CONNECTION = connect();

    private DuckDb() {}

    private static Connection connect() {
        try {
            return DriverManager.getConnection("jdbc:duckdb:");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static Path write(String query, Path file, String options) throws SQLException {
        try (Statement statement = CONNECTION.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + file + "' (FORMAT parquet"
                    + (options.isEmpty() ? "" : ", " + options) + ")");
        }
        return file;
    }

    /** Runs a query in which {@code $file} stands for the quoted path. */
    static List<List<String>> query(String query, Path file) throws SQLException {
        String asText = "SELECT COLUMNS(*)::VARCHAR FROM (" + query.replace("$file", "'" + file + "'") + ")";
        List<List<String>> rows = new ArrayList<>();
        try (Statement statement = CONNECTION.createStatement();
                ResultSet result = statement.executeQuery(asText)) {
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= width; column++) {
                    row.add(result.getString(column));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    static List<List<String>> rows(Path file) throws SQLException {
        return query("FROM $file", file);
    }

    static List<List<String>> types(Path file) throws SQLException {
        return query("SELECT column_name, column_type FROM (DESCRIBE FROM $file)", file);
    }
}
