package dev.tenon.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * DuckDB through JDBC: a peer, and the source of the expected answers.
 *
 * @param options a setting such as {@code memory_limit='256MB'}, or nothing
 */
record DuckDb(String options) implements Tool {
    private static final String URL = "jdbc:duckdb:";

    /** A small heap and the smallest collector, so that the JVM adds little to DuckDB's peak memory. */
    private static final List<String> LAUNCHER = Tool.java(DuckDb.class, "-Xmx32m", "-XX:+UseSerialGC");

    /** Runs and times the SQL in the one argument, or without it prints the version. */
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection(URL);
                Statement statement = connection.createStatement()) {
            if (arguments.length == 0) {
                System.out.println("DuckDB " + connection.getMetaData().getDatabaseProductVersion());
                return;
            }
            long startNanos = System.nanoTime();
            statement.execute(arguments[0]);
            Command.printSecondsSince(startNanos);
        }
    }

    @Override
    public String name() {
        return "duckdb";
    }

    @Override
    public List<String> versionCommand() {
        return LAUNCHER;
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) {
        String settings = options.isEmpty() ? "" : "SET " + options + "; ";
        List<Typing> typings =
                isParquet(workload.left().fileName()) ? List.of(Typing.INFERRED) : Typing.worthTrying(workload);
        return typings.stream()
                .map(typing -> new Command(
                        typing.label,
                        Command.words(LAUNCHER, settings + join(workload, data, typing, "", workload.outputName())),
                        workload.outputName(),
                        Command.Output.of(typing)))
                .toList();
    }

    /** Joins with every value kept as it is spelled. The parallel reader refuses some valid quoted line ends. */
    static void writeAnswer(Workload workload, DataFolder data, Path answer) throws IOException {
        execute("SET memory_limit='4GB'; SET temp_directory=" + literal(answer.resolveSibling("spill")) + "; "
                + join(workload, data, Typing.INTEGER_KEYS, ", parallel=false", answer.toString()));
    }

    /** Converts between CSV and Parquet, as the file names say. */
    static void copy(Path from, Path to) throws IOException {
        execute("COPY (FROM " + literal(from) + ") TO " + literal(to));
    }

    static boolean isParquet(String fileName) {
        return fileName.endsWith(".parquet");
    }

    private static String join(Workload workload, DataFolder data, Typing typing, String readOptions, String output) {
        String tables = workload.tables().stream()
                .map(table -> table.name() + " AS (FROM " + read(table, data, typing, readOptions) + ")")
                .collect(joining(", "));
        String format = isParquet(output) ? "FORMAT parquet" : "HEADER, DELIMITER '" + Table.delimiterOf(output) + "'";
        return "SET preserve_insertion_order=false; COPY (WITH %s %s) TO %s (%s)"
                .formatted(tables, workload.query(), literal(output), format);
    }

    private static String read(Table table, DataFolder data, Typing typing, String readOptions) {
        if (isParquet(table.fileName())) {
            return "read_parquet(" + literal(data.path(table)) + ")";
        }
        String keyTypes = typing != Typing.INTEGER_KEYS || table.integerKeys().isEmpty()
                ? ""
                : table.integerKeys().stream().map(key -> key + ": 'BIGINT'").collect(joining(", ", ", types={", "}"));
        return "read_csv(%s, header=true, delim='%s', quote='\"', escape='\"', all_varchar=%s%s%s)"
                .formatted(
                        literal(data.path(table)), table.delimiter(), typing != Typing.INFERRED, keyTypes, readOptions);
    }

    private static String literal(Object text) {
        return "'" + text.toString().replace("'", "''") + "'";
    }

    private static void execute(String sql) throws IOException {
        try (Connection connection = DriverManager.getConnection(URL);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IOException("DuckDB failed on: " + sql, e);
        }
    }
}
