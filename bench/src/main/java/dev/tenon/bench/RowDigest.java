package dev.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Function;

/** Rows as their number and the sum of their hashes, which quoting and the names of columns do not change. */
record RowDigest(long rows, String sum) {
    /**
     * What tells rows apart besides their values as text.
     *
     * @param spelling whether 1.50 differs from 1.5
     */
    record Strictness(boolean spelling, boolean order) {}

    /** Reads a file, or the part files in a folder. */
    static RowDigest ofOutput(Path output, boolean hasHeader, Strictness strictness) throws IOException {
        return ofQuery(
                options -> "FROM " + DuckDb.read(output, "all_varchar=true, header=" + hasHeader + options),
                strictness);
    }

    /** Takes a query as a function of further options for {@code read_csv}. */
    static RowDigest ofQuery(Function<String, String> query, Strictness strictness) throws IOException {
        try {
            return digest(query.apply(""), strictness);
        } catch (SQLException parallelFailure) {
            try {
                // The parallel reader refuses some valid quoted line ends.
                return digest(query.apply(", parallel=false"), strictness);
            } catch (SQLException e) {
                throw new IOException(e.getMessage(), e);
            }
        }
    }

    private static RowDigest digest(String query, Strictness strictness) throws SQLException {
        String cell = strictness.spelling()
                ? "hash(columns(*))"
                : "coalesce(if(contains(columns(*), '.'), nullif(hash(try_cast(columns(*) AS double)), hash(null)), null), hash(columns(*)))";
        // Without the outer hash, a sum could miss values that were swapped between two rows.
        String sql = """
                WITH texts AS (SELECT coalesce(columns(*)::varchar, '') FROM (%s)), cells AS (SELECT %s%s FROM texts)
                SELECT count(*), coalesce(sum(hash(hash(*columns(*)))), 0) FROM cells""".formatted(query, strictness.order() ? "row_number() OVER (), " : "", cell);
        try (Connection connection = DuckDb.connect();
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            result.next();
            return new RowDigest(result.getLong(1), result.getString(2));
        }
    }
}
