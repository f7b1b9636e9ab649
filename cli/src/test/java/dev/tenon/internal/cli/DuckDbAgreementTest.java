package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random joins of CSV files give the rows that DuckDB gives, which reads the inputs and tenon's output itself. */
@Execution(ExecutionMode.CONCURRENT)
class DuckDbAgreementTest {
    private static final List<String> KINDS = List.of("inner", "left", "right", "full", "semi", "anti");
    private static final List<String> KEYS = List.of("", "1", "\"1\"", "01", "1.0", "2", "-2", "2e1", "20", "2E1", "7");
    private static final List<String> VALUES = List.of(
            "", "\"\"", "NA", "007", " x ", "北京", "\"a,b\"", "\"say \"\"hi\"\"\"", "\"two\nlines\"", "\"\r\n\"");

    /** Each rule, and the SQL that makes a key of a column. */
    private static final List<List<String>> RULES =
            List.of(List.of("text", "%s"), List.of("ignore-case", "lower(%s)"), List.of("number", "%s::decimal(9, 2)"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--engine local", "--engine hadoop", "--engine hadoop --strategy reduce-side --reducers 3"})
    void randomJoins(String engine) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement duckDb = connection.createStatement()) {
            for (int seed = 0; seed < (engine.contains("local") ? 108 : 18); seed++) {
                compare(seed, engine, duckDb);
            }
        }
    }

    private void compare(int seed, String engine, Statement duckDb) throws IOException, SQLException {
        Random random = new Random(seed * 7_919L);
        String kind = KINDS.get(seed % KINDS.size());
        List<String> rule = RULES.get(seed / KINDS.size() % RULES.size());
        List<String> keys = random.nextBoolean() ? List.of("k") : List.of("k", "j");
        boolean nullsEqual = random.nextInt(3) == 0;
        Path left = writeTable("l", random);
        Path right = writeTable("r", random);
        Path out = folder.resolve("out.csv");

        List<String> arguments =
                new ArrayList<>(List.of("join", left.toString(), right.toString(), "-o", out.toString()));
        String options = engine + " --" + kind + " --on " + String.join(",", keys) + " --match " + rule.get(0)
                + (nullsEqual ? " --nulls-equal" : "");
        arguments.addAll(List.of(options.split(" ", -1)));
        Call call = Call.of(arguments);
        assertThat(call.status()).as(call.err()).isZero();

        List<String> equalities = keys.stream()
                .map(key -> rule.get(1).formatted("l." + key)
                        + (nullsEqual ? " is not distinct from " : " = ")
                        + rule.get(1).formatted("r." + key))
                .toList();
        String columns = kind.equals("semi") || kind.equals("anti")
                ? "l.*"
                : keys.size() == 1
                        ? "l.n, coalesce(l.k, r.k), l.j, l.v, r.n, r.j, r.v"
                        : "l.n, coalesce(l.k, r.k), coalesce(l.j, r.j), l.v, r.n, r.v";
        String query = "select %s from %s l %s join %s r on %s"
                .formatted(columns, read(left), kind, read(right), String.join(" and ", equalities));
        assertThat(rowsOf("from " + read(out), duckDb))
                .as("seed %d: %s", seed, options)
                .containsExactlyInAnyOrderElementsOf(rowsOf(query, duckDb));
    }

    private Path writeTable(String name, Random random) throws IOException {
        String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
        StringBuilder text = new StringBuilder("n,k,j,v").append(lineEnd);
        for (int row = random.nextInt(30); row > 0; row--) {
            text.append(String.join(
                    ",", "" + row, pick(KEYS, random), pick(KEYS.subList(0, 4), random), pick(VALUES, random)));
            text.append(lineEnd);
        }
        return Files.writeString(folder.resolve(name + ".csv"), text);
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String read(Path csv) {
        return "read_csv('" + csv + "', header = true, delim = ',', quote = '\"', escape = '\"', all_varchar = true,"
                + " allow_quoted_nulls = false, strict_mode = false)";
    }

    private static List<List<String>> rowsOf(String query, Statement duckDb) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        try (ResultSet result = duckDb.executeQuery(query)) {
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row);
            }
        }
        return rows;
    }
}
