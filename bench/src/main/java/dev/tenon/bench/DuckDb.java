package dev.tenon.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;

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
        String settings = (options.isEmpty() ? "" : "SET " + options + "; ") + "SET preserve_insertion_order=false; ";
        List<Command> commands = new ArrayList<>();
        for (Typing typing : Typing.worthTrying(workload)) {
            String sql = settings + copy(query(workload, data, typing, ""), workload.outputName());
            commands.add(new Command(
                    typing.label, Command.words(LAUNCHER, sql), workload.outputName(), Command.Output.of(typing)));
        }
        return commands;
    }

    static String query(Workload workload, DataFolder data, Typing typing, String csvOptions) {
        List<String> tables = new ArrayList<>();
        for (Table table : workload.tables()) {
            String name = workload.keys() == null ? table.name() : tables.isEmpty() ? "l" : "r";
            String keyTypes =
                    typing != Typing.INTEGER_KEYS || table.integerKeys().isEmpty()
                            ? ""
                            : table.integerKeys().stream()
                                    .map(key -> key + ": 'BIGINT'")
                                    .collect(joining(", ", ", types={", "}"));
            String all = "header=true, all_varchar=" + (typing != Typing.INFERRED) + keyTypes + csvOptions;
            tables.add(name + " AS (FROM " + read(data.path(table), all) + ")");
        }
        return "WITH " + String.join(", ", tables) + " " + workload.query();
    }

    /** The table in a file or a folder, in the format that its name says. */
    static String read(Path path, String csvOptions) {
        String name = path.toString();
        if (!Table.isDelimited(name)) {
            return literal(name);
        }
        String files = DataFolder.files(path).stream().map(DuckDb::literal).collect(joining(", "));
        return "read_csv([%s], delim='%s', quote='\"', escape='\"', skip=0, %s)"
                .formatted(files, Table.delimiterOf(name), csvOptions);
    }

    /** The statement that writes a query's rows to a file, in the format that its name says. */
    static String copy(String query, String file, String... options) {
        List<String> all = new ArrayList<>(List.of(options));
        if (Table.isDelimited(file)) {
            all.add("HEADER, DELIMITER '" + Table.delimiterOf(file) + "'");
        }
        return "COPY (" + query + ") TO " + literal(file) + (all.isEmpty() ? "" : " (" + String.join(", ", all) + ")");
    }

    static String literal(Object text) {
        return "'" + text.toString().replace("'", "''") + "'";
    }

    /** For making inputs and checking outputs, which are not timed. */
    static Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("memory_limit", "4GB");
        settings.setProperty(
                "temp_directory",
                Path.of(System.getProperty("java.io.tmpdir"), "tenon-bench-" + UUID.randomUUID())
                        .toString());
        return DriverManager.getConnection(URL, settings);
    }

    static void execute(String sql) throws IOException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IOException("DuckDB failed on: " + sql, e);
        }
    }
}
