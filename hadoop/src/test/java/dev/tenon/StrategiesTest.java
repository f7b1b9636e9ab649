package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.internal.plan.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every kind of join under each strategy and refinement. */
class StrategiesTest extends BothEngines {
    private Join overlapping(JoinKind kind) {
        return Join.of(table("a", 400, 0, 150), table("b", 250, 80, 150))
                .on("k")
                .kind(kind);
    }

    /** Key 1 is hot on the left, 2 on the right, 3 on the left alone and 4 on the right alone. */
    private Join skewed(JoinKind kind) {
        Table left = table("a", 600, row -> row % 3 == 0 ? 1 : row % 3 == 1 ? 3 : row % 30 == 2 ? 2 : 10 + row % 90);
        Table right = table("b", 600, row -> row % 3 == 0 ? 2 : row % 3 == 1 ? 4 : row % 30 == 2 ? 1 : 50 + row % 90);
        return Join.of(left, right).on("k").kind(kind);
    }

    @ParameterizedTest
    @EnumSource(names = "CROSS", mode = EnumSource.Mode.EXCLUDE)
    void mapSide(JoinKind kind) {
        JoinResult.Execution execution = compare(overlapping(kind), join -> under(Strategy.MAP_SIDE, join), "a", "b");
        assertThat(execution.strategy()).isEqualTo("map-side");
        assertThat(execution.details()).containsEntry("shuffle_bytes", 0L);
    }

    @ParameterizedTest
    @EnumSource(names = "CROSS", mode = EnumSource.Mode.EXCLUDE)
    void reduceSideWithSpills(JoinKind kind) {
        JoinResult.Execution execution = compare(overlapping(kind), join -> spilling(reduceSide(join)), "a", "b");
        assertThat(execution.strategy()).isEqualTo("reduce-side");
        assertThat(execution.spilledBytes()).isPositive();
    }

    @ParameterizedTest
    @EnumSource(names = "CROSS", mode = EnumSource.Mode.EXCLUDE)
    void hotKeys(JoinKind kind) {
        long spread = Step.writesPairs(kind) ? 4 : 2;
        assertThat(compare(skewed(kind), BothEngines::reduceSide, "a", "b").details())
                .containsEntry("hot_keys", spread);
    }

    @Test
    void hotKeysLargerThanMemory() {
        assertThat(compare(skewed(JoinKind.FULL), join -> spilling(reduceSide(join)), "a", "b")
                        .spilledBytes())
                .isPositive();
    }

    @Test
    void aLaterStepSamplesOnlyTheStartOfLargeJoinedRows() {
        Join join = Join.sql(
                "select * from a join b on a.k = b.k join c on c.k = b.b",
                table("a", 600, row -> 1),
                table("b", 600, row -> 1),
                table("c", 20, row -> "b" + row));

        compare(join, hadoop -> hadoop.strategy(Strategy.REDUCE_SIDE).reducers(2));
    }

    @Test
    void keysWithOneHash() {
        compare(
                skewed(JoinKind.FULL),
                join -> spilling(reduceSide(join)).with(request -> request.resources.seams.hashMask = 0));
    }

    @Test
    void spreadingEvensOutTheReducers() {
        Join join = Join.of(table("a", 4000, row -> row % 2 == 0 ? 0 : row), table("b", 1000, row -> row))
                .on("k")
                .profileKeys();
        assertThat(busiestOverMean(compare(join, hadoop -> hadoop.reducers(6)))).isLessThan(1.3);
        assertThat(busiestOverMean(
                        compare(join, hadoop -> hadoop.reducers(6).hadoopSetting("tenon.hot-keys", "false"))))
                .isGreaterThan(2);
    }

    private static double busiestOverMean(JoinResult.Execution execution) {
        List<?> received = (List<?>) execution.details().get("reducer_input_bytes");
        var bytes = received.stream().mapToLong(Long.class::cast).summaryStatistics();
        return bytes.getMax() / bytes.getAverage();
    }

    @ParameterizedTest
    @CsvSource({"FULL,600,40", "FULL,40,600", "SEMI,600,40", "ANTI,600,40", "INNER,40,600", "RIGHT,40,600"})
    void keyFilter(JoinKind kind, int leftRows, int rightRows) {
        Join join = Join.of(table("a", leftRows, 0, leftRows), table("b", rightRows, 10, rightRows))
                .on("k")
                .kind(kind);
        Map<String, Object> details = compare(
                        join, hadoop -> reduceSide(hadoop).hadoopSetting("tenon.key-filter", "true"), "a", "b")
                .details();
        assertThat(details).containsEntry("key_filter", true);
        // Every row has a header of 16 bytes.
        assertThat((long) details.get("shuffle_bytes")).isLessThan(600 * 16);
    }

    @ParameterizedTest
    @CsvSource({"FIRST,REDUCE_SIDE", "LAST,REDUCE_SIDE", "LAST,MAP_SIDE"})
    void firstAndLastFollowTheInput(Multiple multiple, Strategy strategy) {
        compare(skewed(JoinKind.FULL).multiple(multiple).indicator(), join -> under(strategy, join));
    }

    @Test
    void equalNullsAndOneFileOnBothSides() {
        Table table = table("a", 300, 0, 200);
        compare(Join.of(table, table).on("k").nullsEqual(), BothEngines::reduceSide);
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void emptyTables(Strategy strategy) {
        Table empty = table("b", 0, 0, 1);
        compare(Join.of(table("a", 20, 0, 9), empty).on("k").kind(JoinKind.FULL), join -> under(strategy, join));
        compare(Join.of(empty, table("a", 20, 0, 9), table("c", 9, 0, 9)).on("k"), join -> under(strategy, join));
    }

    @Test
    void crossJoinCopiesOrElseSpills() {
        Join cross = Join.of(table("a", 30, 0, 9), table("b", 200, 0, 9)).kind(JoinKind.CROSS);
        assertThat(compare(cross, join -> join).strategy()).isEqualTo("map-side");
        JoinResult.Execution tooLarge = compare(cross, BothEngines::spilling);
        assertThat(tooLarge.reason()).contains("does not fit");
        assertThat(tooLarge.spilledBytes()).isPositive();
    }

    @Test
    void autoSaysWhy() {
        Join join = overlapping(JoinKind.INNER);
        assertThat(compare(join, hadoop -> hadoop).reason()).contains("small enough to copy");
        assertThat(compare(join, BothEngines::spilling).reason()).contains("may not fit");
        assertThat(onHadoop(join).reducers(5).explain()).contains("reduce-side with 5 reducers");
    }

    @Test
    void refusesAStrategyThatCannotApply() {
        Join mapSide = onHadoop(overlapping(JoinKind.INNER)).strategy(Strategy.MAP_SIDE);
        Join cross = onHadoop(Join.of(table("c", 3, 0, 3), table("d", 3, 0, 3))).kind(JoinKind.CROSS);
        for (Join join : List.of(
                mapSide.validate(Cardinality.ONE_TO_ONE), spilling(mapSide), cross.strategy(Strategy.REDUCE_SIDE))) {
            assertThatThrownBy(join::run).isInstanceOf(UsageException.class).hasMessageContaining("--strategy auto");
        }
    }
}
