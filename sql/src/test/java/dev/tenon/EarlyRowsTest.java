package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A join that spills gives a limit its first rows without making the others, and gives every reader the same rows. */
class EarlyRowsTest {
    private static final int BUDGET_BYTES = 40 << 10;

    @TempDir
    Path folder;

    private Table table(String name, int rows, IntFunction<String> key) {
        return Ran.table(
                folder,
                name,
                IntStream.range(0, rows)
                        .mapToObj(row -> key.apply(row) + "," + row + "\n")
                        .collect(Collectors.joining("", "k," + name + "_row\n", "")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a join b using (k)", "a full join b using (k)", "a join b using (k) left join c using (k)"})
    void aLimitSpillsLittleMoreThanTheInput(String from) {
        List<Table> tables = new ArrayList<>(
                List.of(table("a", 20_000, row -> "" + row % 3), table("b", 20_000, row -> "" + row % 3)));
        if (from.contains(" c ")) {
            tables.add(table("c", 2, row -> "" + row));
        }
        Join join = Join.sql("select * from " + from + " limit 5", tables.toArray(new Table[0]));
        Ran spilled = Ran.of(Ran.withBudget(join, BUDGET_BYTES));
        assertThat(spilled.lines()).hasSize(6).isEqualTo(Ran.of(join).lines());
        // The whole result would be several gigabytes.
        assertThat(spilled.result().execution().spilledBytes()).isBetween(1L, 50L << 20);
        assertThat(spilled.result().complete()).isFalse();
    }

    @Test
    void theRowsAndCountsAreThoseOfAJoinInMemory() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            int keys = List.of(2, 40, 3_000).get(seed % 3);
            Table left = table("a", keys == 2 ? 40 : 300, row -> "" + random.nextInt(keys + 1));
            Table right = table("b", 1_500, row -> "" + random.nextInt(keys));
            String kind = List.of("inner", "left", "full", "right", "semi").get(seed % 5);
            String limit =
                    List.of("", "", " limit 1", " limit 250", " limit 9000").get(random.nextInt(5));
            String query = "select * from a " + kind + " join b on a.k = b.k" + limit;
            Join join = Join.sql(query, left, right);
            Ran roomy = Ran.of(join);
            Ran spilled = Ran.of(Ran.withBudget(join, BUDGET_BYTES));
            assertThat(spilled.lines()).as("seed %d: %s", seed, query).isEqualTo(roomy.lines());
            if (limit.isEmpty()) {
                assertThat(spilled.counts()).as("seed %d: %s", seed, query).isEqualTo(roomy.counts());
            }
        }
    }
}
