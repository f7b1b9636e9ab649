package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each function gives what DuckDB gives for random values, whether they come typed or as text. */
class FunctionsAgreementTest {
    private static final int ROWS = 600;
    private static final int[] CHARACTERS =
            "aaabbAB. .%_\\\"1éßİΣж北😀\u00a0\t".codePoints().toArray();

    @TempDir
    static Path folder;

    private static Connection duckDb;

    @BeforeAll
    static void writeTables() throws SQLException {
        duckDb = DriverManager.getConnection("jdbc:duckdb:");
        execute(
                "create table t (id int, s varchar, p varchar, q varchar, n int, m int, a decimal(9, 2), b decimal(8, 3),"
                        + " big decimal(30, 4), f double, d date, ts timestamp)");
        Random random = new Random(12);
        try (PreparedStatement insert = duckDb.prepareStatement("insert into t values (?" + ", ?".repeat(11) + ")")) {
            for (int id = 0; id < ROWS; id++) {
                List<Object> values = randomValues(random);
                insert.setInt(1, id);
                for (int index = 0; index < values.size(); index++) {
                    insert.setString(
                            index + 2,
                            random.nextInt(15) == 0 ? null : values.get(index).toString());
                }
                insert.addBatch();
            }
            insert.executeBatch();
        }
        execute("create view nested as select *, {'s': s, 'in': {'a': a, 'p': p}, 'd': d, 'f': f, 'n': n} as o from t");
        execute("copy nested to '" + folder.resolve("t.parquet") + "'");
        execute("copy t to '" + folder.resolve("t.csv") + "' (force_quote (s, p, q))");
        execute("copy (select id from t) to '" + folder.resolve("ids.csv") + "'");
    }

    private static List<Object> randomValues(Random random) {
        LocalDate day = LocalDate.of(1960 + random.nextInt(80), 1 + random.nextInt(12), 1)
                .minusDays(random.nextInt(4));
        return List.of(
                randomText(random, 10),
                randomText(random, 3),
                randomText(random, 4),
                random.nextInt(25) - 12,
                random.nextInt(9) - 4,
                BigDecimal.valueOf(random.nextBoolean() ? random.nextInt(-300, 300) : random.nextInt() / 3, 2),
                BigDecimal.valueOf(random.nextInt(-9999, 9999) * 5L, 3),
                BigDecimal.valueOf(random.nextLong() >> random.nextInt(12), 4),
                random.nextBoolean() ? random.nextInt(400) / 8.0 - 25 : random.nextGaussian() * 1000,
                day,
                day.atTime(random.nextInt(24), 59, 59, random.nextInt(3) * 250_000));
    }

    private static String randomText(Random random, int bound) {
        StringBuilder text = new StringBuilder();
        for (int count = random.nextInt(bound); count > 0; count--) {
            text.appendCodePoint(CHARACTERS[random.nextInt(random.nextBoolean() ? 6 : CHARACTERS.length)]);
        }
        return text.toString();
    }

    @AfterAll
    static void close() throws SQLException {
        duckDb.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lower(s)",
                "upper(s)",
                "trim(s)",
                "ltrim(s)",
                "rtrim(s)",
                "trim(s, q)",
                "ltrim(s, q)",
                "rtrim(s, q)",
                "left(s, n)",
                "right(s, n)",
                "substr(s, n)",
                "substr(s, n, m)",
                "substr(s, m, n)",
                "split_part(s, p, m)",
                "split_part(s, 'a', m)",
                "replace(s, p, q)",
                "lpad(s, n, p || 'é')",
                "rpad(s, n, p || 'x')",
                "length(s)",
                "concat(s, p, n)",
                "s || p || q",
                "s like q",
                "s like '%' || p || '%'",
                "s like '%a_b%'",
                "s like '%\\%%' escape '\\'",
                "regexp_extract(s, '[a-z]+')",
                "regexp_extract(s, '(a)|(b.)', 2)",
                "regexp_extract(s, '^(b+)', 1, 'i')",
                "regexp_replace(s, '(a)(.)', '\\2\\\\\\1')",
                "regexp_replace(s, 'a*', '<\\0>', 'g')",
                "regexp_replace(s, '^a|\\pL$', '', 'gi')",
                "regexp_replace(s, p, '-', 'l')",
                "a + b",
                "a - b",
                "a * b",
                "a * n + 1.5",
                "n * m - 7",
                "-a",
                "abs(b)",
                "big + a",
                "big * b",
                "big - big",
                "round(a)",
                "round(b, 2)",
                "round(b, 5)",
                "round(a, -2)",
                "round(big, 1)",
                "round(n, -1)",
                "cast(b as int)",
                "cast(b as decimal(9, 1))",
                "cast(a as decimal(20, 6))",
                "cast(a as double)",
                "cast(a as varchar)",
                "cast(cast(n as int) as boolean)",
                "cast(a > b as int)",
                "cast(ts as date)",
                "cast(d as timestamp)",
                "cast(ts as time)",
                "d + interval 1 month",
                "d - interval (n) month",
                "d + interval (m) year",
                "ts + interval (n) day",
                "ts - interval (n) hour",
                "ts + interval 61 second",
                "ts + interval (m) quarter",
                "ts - interval 2 weeks",
                "cast(ts as time) + interval (n) hour",
                "cast(d as date) + n",
                "d - date '2000-02-29'",
                "case when n > 0 then s when m > 0 then p end",
                "case when m <> 0 then left(s, m) else 'none' end",
                "coalesce(s, p, 'x')",
                "a * 2 > b",
                "a * 1 = a + 0.000"
            })
    void ofTextAndTypedColumns(String expression) throws SQLException {
        assertAgreement("t.parquet", expression);
        assertAgreement("t.csv", expression);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f + a",
                "f * f - n",
                "f / nullif(m, 0)",
                "-f",
                "abs(f)",
                "round(f)",
                "round(f, m)",
                "cast(f as int)",
                "o.s",
                "o.\"in\".p",
                "o.\"in\".a * 2",
                "o.d + interval 1 day",
                "o.F + o.n"
            })
    void ofTypedColumns(String expression) throws SQLException {
        assertAgreement("t.parquet", expression);
    }

    /** DuckDB divides decimals as doubles, so only the leading digits can agree. */
    @ParameterizedTest
    @ValueSource(strings = {"a / nullif(b, 0)", "n / nullif(m, 0)", "1 / nullif(big, 0)"})
    void quotients(String expression) throws SQLException {
        assertAgreement("t.csv", expression, "v is null <> (x is null) or abs(v::double - x) > abs(x) * 2e-15");
    }

    private static void assertAgreement(String table, String expression) throws SQLException {
        // Doubles and times have another spelling in DuckDB. Decimals must have the same scale.
        assertAgreement(
                table,
                expression,
                "case when typeof(x) in ('DOUBLE', 'TIMESTAMP') then cast_to_type(v, x) is distinct from x"
                        + " else v is distinct from x::varchar end");
    }

    private static void assertAgreement(String table, String expression, String disagreement) throws SQLException {
        Path out = folder.resolve("out.jsonl");
        Call call = Call.of(List.of(
                "join",
                folder.resolve(table).toString(),
                folder.resolve("ids.csv").toString(),
                "--on",
                "id",
                "--select",
                "id,v=cast(" + expression + " as varchar)",
                "-o",
                out.toString()));
        assertThat(call.status()).as(call.err()).isZero();

        List<String> differences = new ArrayList<>();
        try (Statement statement = duckDb.createStatement();
                ResultSet rows = statement.executeQuery("select v, x, inputs from (select id, " + expression
                        + " as x, nested::varchar as inputs from nested) left join read_json('" + out
                        + "', columns = {id: 'int', v: 'varchar'}) o using (id) where o.id is null or " + disagreement
                        + " limit 3")) {
            while (rows.next()) {
                differences.add(rows.getString(1) + ", not " + rows.getString(2) + ", for " + rows.getString(3));
            }
        }
        assertThat(differences).as("%s over %s", expression, table).isEmpty();
    }

    private static void execute(String sql) throws SQLException {
        try (Statement statement = duckDb.createStatement()) {
            statement.execute(sql);
        }
    }
}
