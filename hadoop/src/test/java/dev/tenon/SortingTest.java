package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sorted outputs are the local engine's to the byte, ties and all. */
class SortingTest extends BothEngines {
    private static final String FULL_JOIN = "select * from a full join b on a.k = b.k order by b.k desc";

    private Join query(String sql) {
        return Join.sql(sql, table("a", 900, 0, 60), table("b", 300, 20, 60));
    }

    private String localText(Join join) throws IOException {
        join.to(Output.of(folder.resolve("local.csv"))).run();
        return Files.readString(folder.resolve("local.csv"));
    }

    private JoinResult.Execution compareInOrder(Join join, UnaryOperator<Join> hadoopOptions) throws IOException {
        JoinResult local = join.to(Output.of(folder.resolve("local.csv"))).run();
        JoinResult hadoop = hadoopOptions
                .apply(onHadoop(join))
                .to(Output.of(folder.resolve("hadoop.csv")))
                .run();
        assertThat(folder.resolve("hadoop.csv")).hasSameBinaryContentAs(folder.resolve("local.csv"));
        assertThat(hadoop.tables()).isEqualTo(local.tables());
        assertThat(hadoop.rowsWritten()).isEqualTo(local.rowsWritten());
        assertThat(hadoop.complete()).isEqualTo(local.complete());
        return hadoop.execution();
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void oneFileIsInOrder(Strategy strategy) throws IOException {
        JoinResult.Execution execution =
                compareInOrder(query(FULL_JOIN), join -> under(strategy, join).reducers(4));
        assertThat(execution.reason()).endsWith("; then sorted by 4 reducers");
    }

    @Test
    void tiesKeepTheirOrderThroughSeveralJobsWrongSplitsAndSpills() throws IOException {
        Join three = Join.sql(
                "select * from a full join b on a.k = b.k full join c on b.k + 1 = c.k order by c.k > 30",
                table("a", 300, 0, 60),
                table("b", 100, 20, 60),
                table("c", 100, 10, 60));
        assertThat(compareInOrder(three, join -> spilling(guessingWrongly(reduceSide(join))))
                        .spilledBytes())
                .isPositive();
    }

    @Test
    void partsFollowOneAnotherAndShareTheRowsEvenIfAllTie() throws IOException {
        Join ties = Join.sql("select * from a order by k", table("a", 6000, row -> "same"));
        String expected = localText(ties);
        Path parts = folder.resolve("parts");
        onHadoop(ties)
                .hadoopSetting(SPLIT_BYTES, "30000")
                .reducers(4)
                .to(Output.of(parts))
                .run();
        StringBuilder all = new StringBuilder("k,a\n");
        for (int part = 0; part < 4; part++) {
            Path file = parts.resolve("part-0000" + part + ".csv");
            assertThat(rowsOf(file)).hasSizeBetween(1200, 1800);
            all.append(Files.readString(file).substring("k,a\n".length()));
        }
        assertThat(all.toString()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7, 2000, 1_000_000})
    void aLimitGivesTheFirstRows(int limit) throws IOException {
        compareInOrder(query(FULL_JOIN + " limit " + limit), BothEngines::reduceSide);
    }

    @Test
    void aSmallLimitShufflesFewRows() throws IOException {
        Join first = Join.sql("select * from a order by k desc limit 3", table("a", 5000, 0, 999));
        assertThat((Long) compareInOrder(first, join -> join).details().get("shuffle_bytes"))
                .isBetween(1L, 1000L);
    }

    @Test
    void noRowsLeaveTheHeader() throws IOException {
        compareInOrder(query("select * from a join b using (k) where a.a = 'none' order by k"), join -> join);
        assertThat(folder.resolve("hadoop.csv")).hasContent("k,a,b");
    }

    @Test
    void unmatchedRowsAreWrittenBesideASortedOutput() {
        compare(query(FULL_JOIN), BothEngines::reduceSide, "a", "b");
    }

    @Test
    void theCapCountsTheRowsOfEveryTask() {
        failsAlike(query(FULL_JOIN + " limit 2501").failAbove(2500), BothEngines::reduceSide);
    }

    @Test
    void oneTableNeedsNoSort() {
        Join filter = Join.sql("select a from a where k > 5", table("a", 900, 0, 60));
        assertThat(compare(filter, BothEngines::finelySplit).details()).containsEntry("sort_reducers", 0L);
        assertThatThrownBy(reduceSide(onHadoop(filter))::run).hasMessageContaining("this query joins nothing");
    }

    @Test
    void explainTellsOfTheSort() {
        assertThat(onHadoop(query(FULL_JOIN)).reducers(5).explain())
                .contains("A last job sorts the rows with 5 reducers.");
    }
}
