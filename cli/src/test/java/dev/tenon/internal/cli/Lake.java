package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Queries over one file, which they call {@code t}. */
final class Lake {
    private Lake() {}

    static Call call(String query, Path file, String... options) {
        List<String> arguments = new ArrayList<>(List.of("sql", query, "t=" + file));
        arguments.addAll(List.of(options));
        return Call.of(arguments);
    }

    static String query(String query, Path file, String... options) {
        Call call = call(query, file, options);
        assertThat(call.status()).as(call.err()).isZero();
        return call.out();
    }

    static String jsonOf(Path file, String... options) {
        return query(
                "select * from t",
                file,
                Stream.concat(Stream.of("--to", "jsonl"), Stream.of(options)).toArray(String[]::new));
    }

    static Path copy(Path file, String name, String... options) {
        Path copy = file.resolveSibling(name);
        query(
                "select * from t",
                file,
                Stream.concat(Stream.of("-o", copy.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return copy;
    }

    /** The error's message. */
    static String refusalOf(Path file, String... options) {
        Call call = call("select * from t", file, options);
        assertThat(call.status()).as(call.err()).isBetween(1, 2);
        return call.err();
    }

    static Path parquetOf(String query, Path file) throws SQLException {
        duckDb("COPY (" + query + ") TO '" + file + "'");
        return file;
    }

    /** The first column of each row. */
    static List<String> duckDb(String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            if (statement.execute(query)) {
                try (ResultSet rows = statement.getResultSet()) {
                    while (rows.next()) {
                        values.add(rows.getString(1));
                    }
                }
            }
        }
        return values;
    }
}
