package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code ASOF JOIN} gives DuckDB's rows, over typed and text files, in memory and when its keys must be sorted on disk. */
class AsOfAgreementTest {
    /** Each spells the number {@code n} as a value of one type. */
    private static final List<String> VALUES = List.of(
            "n - 300",
            "(n * 0.25 - 7)::decimal(9, 2)",
            "(n - 100) / 8e0",
            "date '1969-06-01' + n::int",
            "timestamp '2024-03-01' + to_milliseconds(n * 1700)",
            "'v' || (1000 + n)");

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, 48);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void givesTheSameRows(int seed) throws SQLException {
        Dice dice = new Dice(seed);
        String value = VALUES.get(seed % VALUES.size());
        String operator = List.of(">=", ">", "<=", "<").get(seed / VALUES.size() % 4);
        String inequality = dice.pick("l.v " + operator + " r.v", "r.v " + operator + " l.v");
        String query = "select l.id, r.id as partner from l asof %s join r on %s"
                .formatted(dice.pick("", "left", "full"), dice.pick(inequality, "l.k = r.k and " + inequality));
        try (Oracle oracle = new Oracle()) {
            // Among equal right values DuckDB takes any, so there are none.
            Table left = table(oracle, "l", "(hash(id + " + seed + ") % 700)::bigint", value, dice);
            Table right = table(oracle, "r", "id * 37 % 601", value, dice);
            Join join = Join.sql(query, left, right);
            Sizing tight = new Sizing(2, 2 << 10, 256, 256);

            for (Join each : List.of(join, join.with(request -> request.resources.seams.sizing = tight))) {
                ByteArrayOutputStream csv = new ByteArrayOutputStream();
                each.to(Output.of(csv).format(Format.CSV).header(false)).run();
                assertThat(csv.toString(UTF_8).lines().sorted())
                        .as(query)
                        .hasSizeGreaterThan(100)
                        .isEqualTo(
                                oracle.select(query).lines().stream().sorted().toList());
            }
        }
    }

    private Table table(Oracle oracle, String name, String number, String value, Dice dice) throws SQLException {
        // Under an equal key DuckDB pairs a null value as if it were the largest, so such rows have no key either.
        Path file = folder.resolve(name + dice.pick(".csv", ".parquet"));
        oracle.execute(
                ("create table %s as select id, case when id %% 11 > 0 then nullif(id %% 5, 4) end as k, case when id %% 11 > 0 then %s end as v"
                                + " from (select id, %s as n from range(250) t(id))")
                        .formatted(name, value, number));
        oracle.execute("copy " + name + " to '" + file + "'");
        return Table.of(file);
    }
}
