package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Conditions, filters and limits. */
class QueriesTest extends BothEngines {
    private Table numbers(String name, int rows) {
        StringBuilder text = new StringBuilder("k,lo,hi\n");
        for (int row = 0; row < rows; row++) {
            int low = random.nextInt(1000);
            text.append((row % 2 == 0 ? 0 : random.nextInt(60)) + "," + (row % 17 == 0 ? "" : low) + ","
                    + (low + random.nextInt(9)) + "\n");
        }
        return Table.of(write(name + ".csv", text.toString()));
    }

    private Join query(String sql) {
        return Join.sql(sql, numbers("a", 500), numbers("b", 400));
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void aConditionDecidesWhichRowsOfAHotKeyMatch(Strategy strategy) {
        compare(
                query("select * from a full join b on a.k = b.k and a.lo between b.lo and b.hi"),
                join -> under(strategy, join),
                "a",
                "b");
        compare(
                query("select * from a where lo > 99 and not exists (select 1 from b where a.k = b.k and a.lo > b.hi)"),
                join -> under(strategy, join));
    }

    @Test
    void aRangeJoinWithNoKeyCopiesOrElseSpills() {
        Join ranges = query("select * from a full join b on a.lo between b.lo and b.hi");
        assertThat(compare(ranges, BothEngines::finelySplit).strategy()).isEqualTo("map-side");
        assertThat(compare(ranges, join -> spilling(finelySplit(join))).spilledBytes())
                .isPositive();
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void aLimitKeepsOnlyProvenRows(Strategy strategy) {
        Table[] tables = {table("a", 500, 0, 20), table("b", 100, 0, 20)};
        String all = "select * from a left join b using (k)";
        Join.sql(all, tables).to(Output.of(folder.resolve("all.csv"))).run();
        for (int limit : List.of(0, 7, 1200)) {
            Join limited = guessingWrongly(under(strategy, onHadoop(Join.sql(all + " limit " + limit, tables))));
            JoinResult result =
                    limited.to(Output.of(folder.resolve("some.csv"))).run();
            assertThat(result.complete()).isFalse();
            assertThat(result.rowsWritten()).isEqualTo(limit);
            assertThat(rowsOf(folder.resolve("some.csv")))
                    .hasSize(limit + 1)
                    .doesNotHaveDuplicates()
                    .isSubsetOf(rowsOf(folder.resolve("all.csv")));
        }
    }

    @Test
    void aLimitNeverCallsARowUnmatchedWhosePartnerWasNotRead() {
        Join full = Join.sql(
                "select * from a full join b on a.k = b.k limit 200",
                table("a", 3000, row -> row),
                table("b", 3000, row -> row));
        JoinResult result = under(Strategy.MAP_SIDE, onHadoop(full))
                .to(Output.of(folder.resolve("parts")))
                .run();
        assertThat(result.tables().get(0).matched()).isPositive();
        assertThat(rowsOf(folder.resolve("parts/part-00000.csv"))).hasSize(201).noneMatch(row -> row.startsWith(",,"));
    }

    @Test
    void aLimitEndsAHugeJoin() {
        Join huge =
                Join.sql("select * from a cross join b limit 5", table("a", 100_000, 0, 9), table("b", 100_000, 0, 9));
        assertThat(onHadoop(huge).run().rowsWritten()).isEqualTo(5);
    }

    @Test
    void aValueThatAConditionCannotCompareIsReportedAlike() {
        Table words = table("a", 600, row -> row == 444 || row == 445 ? "many" : row);
        failsAlike(
                Join.sql("select * from a join b on a.k = b.k where a.k > 5", words, table("b", 9, 0, 9)),
                BothEngines::reduceSide);
    }
}
