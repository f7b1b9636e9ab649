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
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Equality and order across types and spellings, and the stops that keep them from being guessed. */
class ValuesTest {
    /** More rows than a sample takes. */
    private static final int MANY = 3000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            5::int                          | 5::decimal(9,2)                          | 1
            5::utinyint                     | 5::double                                | 1
            0.1::float                      | 0.1::decimal(38,20)                      | 1
            '-0.0'::double                  | 0::bigint                                | 1
            9007199254740993                | 9007199254740992::double                 | 0
            'nan'::double                   | 'nan'::float                             | 1
            'inf'::double                   | 'inf'                                    | 1
            42                              | '0042.0'                                 | 1
            42                              | 'X9'                                     | 0
            true                            | 'TRUE'                                   | 1
            true                            | 1                                        | 0
            date '2024-03-01'               | timestamp_ms '2024-03-01 00:00:00'       | 1
            date '2024-03-01'               | '2024-03-01 08:00:00'                    | 0
            date '2024-01-01'               | '2024'                                   | 0
            time '08:00:00'                 | '08:00'                                  | 1
            timestamp_ns '2024-03-01 08:00:00.5' | timestamp '2024-03-01 08:00:00.5'   | 1
            timestamptz '2024-03-01 08:00:00Z'   | '2024-03-01T09:00:00+01:00'         | 1
            """)
    void typedKeysAreEqualByValue(String left, String right, int pairs) throws SQLException {
        assertThat(rows("join", parquet("l", left + " as k"), parquet("r", right + " as k"), "--on", "k"))
                .hasSize(pairs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1::int                     | 5000000000::bigint                     | BIGINT
            200::utinyint              | -1::tinyint                            | SMALLINT
            1.5::decimal(4,1)          | 0.125::decimal(4,3)                    | DECIMAL(6,3)
            1.5::float                 | 0.1::double                            | DOUBLE
            1::int                     | 0.5::double                            | DOUBLE
            null::varchar              | 0.5::double                            | DOUBLE
            null                       | [1, 2]                                 | INTEGER[]
            [1]                        | [5000000000]                           | BIGINT[]
            {a: 1}                     | {a: 2, b: 'x'}                         | STRUCT(a INTEGER, b VARCHAR)
            timestamp_ms '2024-03-01'  | timestamp '2024-03-01 08:00:00.000001' | TIMESTAMP
            """)
    void partFilesAreWidened(String first, String second, String type) throws Exception {
        Files.createDirectory(folder.resolve("t"));
        parquet("t/a", first + " as v");
        parquet("t/b", second + " as v");
        String out = folder.resolve("out.parquet").toString();

        rows("sql", "select v from t", folder.resolve("t").toString(), "-o", out);

        assertThat(duck("select typeof(v) || ' ' || coalesce(v::varchar, '') from '" + out + "'"))
                .isEqualTo(duck("select '" + type + " ' || coalesce(v::varchar, '') from (values ((" + first + ")::"
                        + type + "), ((" + second + ")::" + type + ")) t(v)"));
    }

    @Test
    void otherTextIsNeitherBlankNorTheKeyThatItResembles() throws Exception {
        String typed = parquet("l", "unnest([1.5, null]) as k");
        String text = csv("r", "k;v", "1.5;a", "X;b", "1,5;c", ";d");

        assertThat(rows("join", typed, text, "--on", "k", "--select", "v", "--decimal", "r=,", "--nulls-equal"))
                .containsExactly("c", "d");
    }

    @Test
    void fourDigitsAreAYearOnlyAmongDates() throws IOException {
        String days = csv("d", "day,n", "2024-03-01,5000", "2023-01-01,20000");
        String periods = csv("p", "since,until,name", "2024,,open", "2022-06,2023-02,past");

        assertThat(rows(
                        "sql",
                        "select name from d join p on day between since and coalesce(until, '9999')",
                        days,
                        periods))
                .containsExactly("open", "past");
        assertThat(rows("sql", "select n from d where n < '9999'", days)).containsExactly("5000");
        assertThat(rows("sql", "select since from p order by since", periods)).containsExactly("2022-06", "2024");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-03-01           | 15/01/2024          | --date-format t=PATTERN
            5                    | 1,200.00            | --decimal t=.
            a                    | 10.0.0.9            | --match v=ip
            2024-03-01T08:00:00Z | 2024-03-01 09:00:00 | --zone t=ZONE
            2024                 | 2023-05-01          | --match v=time
            """)
    void whatTheSampleDidNotShowIsABadRow(String usual, String late, String advice) throws IOException {
        String table = csv("t", "v,w", (usual + ",x\n").repeat(MANY) + '"' + late + "\",x");

        Call call = Call.of(List.of("sql", "select v from t order by v", table));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("line " + (MANY + 2), advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            15/12/2023 | 02/01/2024     | --match v=date --date-format t=dd/MM/yyyy
            9.1.2024 9:00 | 9.1.2024 10:00 | --match v=time --date-format 't=d.M.yyyy H:mm'
            Feb 1 2000 | Apr 1 2000     | --match v=date --date-format 't=MMM d yyyy'
            950.00     | 1,200.00       | --decimal t=.
            (30,50)    | 1.200,00 €     | --match v=amount --decimal t=,
            10.0.0.9   | 10.0.0.100     | --match v=ip
            """)
    void adviceGivesTheRightOrder(String low, String high, String advice) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("sql", "select w from t order by v", csv("t", "v|w", high + "|high", low + "|low")));
        Call stopped = Call.of(command);
        assertThat(stopped.status()).isEqualTo(2);
        assertThat(stopped.err()).contains(advice);

        Pattern.compile("'([^']*)'|\\S+")
                .matcher(advice)
                .results()
                .forEach(word -> command.add(word.group(word.group(1) == null ? 0 : 1)));
        assertThat(rows(command.toArray(String[]::new))).containsExactly("low", "high");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "day > '2024-02-31'",
                "day > 'yesterday'",
                "day > '15/01/2024'",
                "n = 'five'",
                "ts > 5",
                "ts > '2024-03-01 08:00:00'",
                "ts > day",
                "n < ts"
            })
    void whatCannotBeComparedStopsThePlan(String condition) throws SQLException {
        String table = parquet("t", "'2024-03-01' as day, 5 as n, timestamptz '2024-03-01 08:00:00Z' as ts");

        assertThat(Call.of(List.of("sql", "select n from t where " + condition, table))
                        .status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a = b                    | same
            a <> b                   | other half-blank
            not (a = b)              | other half-blank
            a is distinct from b     | other half-blank half-null
            coalesce(a, b) = b       | same half-null
            a in ('x', 'z', null)    | same other
            a not in ('z', null)     | ""
            """)
    void blanksAndNulls(String condition, String names) throws IOException {
        String table = csv(
                "t",
                "a,b,name",
                "x,x ,same",
                "x,y,other",
                "\"\",\"\",blanks",
                "\"\",y,half-blank",
                ",y,half-null",
                ",,nulls");

        assertThat(String.join(" ", rows("sql", "select name from t where " + condition, table)))
                .isEqualTo(names);
    }

    private static List<String> rows(String... arguments) {

        Call call = Call.of(List.of(arguments));
        assertThat(call.status()).as(call.err()).isZero();
        return call.out().lines().skip(1).toList();
    }

    private String csv(String name, String... lines) throws IOException {
        return Files.write(folder.resolve(name + ".csv"), List.of(lines)).toString();
    }

    private String parquet(String name, String columns) throws SQLException {
        String file = folder.resolve(name + ".parquet").toString();
        duck("copy (select " + columns + ") to '" + file + "'");
        return file;
    }

    private static List<String> duck(String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                try (ResultSet result = statement.getResultSet()) {
                    while (result.next()) {
                        values.add(result.getString(1));
                    }
                }
            }
        }
        return values;
    }
}
