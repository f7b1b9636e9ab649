package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random joins against a nested loop: the same rows, order and counts, whichever path the join is forced down. */
class RandomJoinTest {
    private static final int SEEDS = 84;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Forcing.class)
    void agreesWithANestedLoop(Forcing forcing) throws IOException {
        int spilledRuns = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            int keys = 1 + random.nextInt(random.nextBoolean() ? 4 : 120);
            List<List<String>> left = rows("l", random.nextInt(random.nextInt(4) == 0 ? 4 : 60), keys, random);
            List<List<String>> right = rows("r", random.nextInt(random.nextInt(8) == 0 ? 3 : 150), keys, random);
            spilledRuns += check(seed, left, right, forcing::on).execution().spilledBytes() > 0 ? 1 : 0;
        }
        assertThat(spilledRuns).isBetween(forcing.spills() ? SEEDS / 2 : 0, forcing.spills() ? SEEDS : 0);
    }

    /** The larger budget holds the right rows, and the smaller sends them to disk. A repeated left key rules ranges out. */
    @ParameterizedTest
    @ValueSource(longs = {400_000, 30_000})
    void aSmallLeftTableAgreesRangeByRange(long budgetBytes) throws IOException {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            Random random = new Random(seed);
            List<List<String>> left = rows("l", 60, 90, random);
            if (seed % 5 > 0) {
                Set<String> seen = new HashSet<>();
                left.removeIf(row -> !row.get(0).isEmpty() && !seen.add(row.get(0)));
            }
            List<List<String>> right = rows("r".repeat(200), 520, seed % 4 == 0 ? 3 : 100, random);
            Sizing sizing = new Sizing(1 + seed % 3, budgetBytes, 1_000, 64);

            check(seed, left, right, join -> Forcing.withSeams(join, seams -> seams.sizing = sizing));
        }
    }

    private JoinResult check(int seed, List<List<String>> left, List<List<String>> right, UnaryOperator<Join> forcing)
            throws IOException {
        Random random = new Random(seed * 104_729L);
        JoinKind kind = List.of(JoinKind.values()).get(seed % JoinKind.values().length);
        Multiple multiple = random.nextBoolean() ? Multiple.ALL : random.nextBoolean() ? Multiple.FIRST : Multiple.LAST;
        boolean nullsEqual = random.nextInt(4) == 0;
        boolean ordered = random.nextInt(5) > 0;

        Join join = Join.of(
                        Csv.write(folder.resolve("l.csv"), List.of("k", "a"), left, random),
                        Csv.write(folder.resolve("r.csv"), List.of("k", "b"), right, random))
                .kind(kind)
                .multiple(multiple)
                .tempDir(folder)
                .to(Output.of(folder.resolve("out.csv")))
                .unmatched("l", Output.of(folder.resolve("lost-l.csv")))
                .unmatched("r", Output.of(folder.resolve("lost-r.csv")));
        join = kind == JoinKind.CROSS ? join : join.on("k");
        join = nullsEqual ? join.nullsEqual() : join;
        JoinResult result = forcing.apply(ordered ? join : join.anyOrder()).run();

        NestedLoopJoin expected = new NestedLoopJoin(left, right, kind, multiple, nullsEqual);
        String description = "seed " + seed + ", " + kind + ", " + multiple;
        assertRows("out.csv", expected.output, ordered, description);
        assertRows("lost-l.csv", expected.unmatchedLeft, ordered, description);
        assertRows("lost-r.csv", expected.unmatchedRight, ordered, description);
        assertThat(result.rowsWritten()).as(description).isEqualTo(expected.output.size());
        boolean hasBlanks = !nullsEqual && kind != JoinKind.CROSS;
        assertCounts(result.tables().get(0), left, expected.unmatchedLeft, hasBlanks, description);
        assertCounts(result.tables().get(1), right, expected.unmatchedRight, hasBlanks, description);
        return result;
    }

    private static List<List<String>> rows(String mark, int count, int keys, Random random) {
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < count; row++) {
            int key = random.nextInt(keys + 1);
            rows.add(List.of(key == 0 ? "" : "key,\"".repeat(key % 3) + key, mark + row + Csv.awkwardText(random, 6)));
        }
        return rows;
    }

    private void assertRows(String file, List<List<String>> expected, boolean ordered, String description)
            throws IOException {
        Comparator<List<String>> order = Comparator.comparing(row -> ordered ? "" : row.toString());
        assertThat(Csv.read(folder.resolve(file)).stream().sorted(order).toList())
                .as("%s of %s", file, description)
                .isEqualTo(expected.stream().sorted(order).toList());
    }

    private static void assertCounts(
            TableResult table,
            List<List<String>> rows,
            List<List<String>> unmatched,
            boolean hasBlanks,
            String description) {
        long blanks =
                hasBlanks ? rows.stream().filter(row -> row.get(0).isEmpty()).count() : 0;
        assertThat(List.of(table.rows(), table.matched(), table.unmatched(), table.blankKeys()))
                .as("counts of %s, %s", table.name(), description)
                .containsExactly(
                        (long) rows.size(), (long) rows.size() - unmatched.size(), (long) unmatched.size(), blanks);
    }
}
