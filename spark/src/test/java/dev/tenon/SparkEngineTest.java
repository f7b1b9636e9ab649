package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.internal.spark.Contexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark in this process. The cluster tests run it on executors. */
class SparkEngineTest {
    @TempDir
    Path folder;

    @TempDir
    Path temp;

    private Join join;

    @BeforeEach
    void writeTables() throws IOException {
        join = Join.of(
                        table("left", 4_000, row -> row % 2 == 0 ? "hot" : row % 31 == 0 ? "" : "k" + row % 700),
                        table("right", 900, row -> row < 2 ? "hot" : "k" + (row + 300)))
                .on("k");
    }

    private Table table(String name, int rows, IntFunction<String> keys) throws IOException {
        StringBuilder text = new StringBuilder("k," + name + "_value\n");
        for (int row = 0; row < rows; row++) {
            text.append(keys.apply(row))
                    .append(",\"")
                    .append(name)
                    .append(", ")
                    .append(row)
                    .append("\"\n");
        }
        return Table.of(Files.writeString(folder.resolve(name + ".csv"), text));
    }

    @AfterEach
    void leavesNoTemporaryFile() {
        assertThat(temp).isEmptyDirectory();
        assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("."));
    }

    @AfterAll
    static void stopSpark() {
        Contexts.stop();
    }

    private Join onSpark(Join some) {
        return some.engine(Engine.SPARK)
                .tempDir(temp)
                .hadoopSetting("spark.master", "local[2]")
                .hadoopSetting("spark.ui.enabled", "false")
                .hadoopSetting("mapreduce.input.fileinputformat.split.maxsize", "30000");
    }

    private JoinResult.Execution compare(Join some, UnaryOperator<Join> options) throws IOException {
        JoinResult local = some.to(Output.of(folder.resolve("local.csv"))).run();
        JoinResult spark = options.apply(onSpark(some))
                .to(Output.of(folder.resolve("spark.csv")))
                .run();
        assertThat(sortedLines("spark.csv")).isEqualTo(sortedLines("local.csv"));
        assertThat(spark.tables()).isEqualTo(local.tables());
        assertThat(spark.steps()).isEqualTo(local.steps());
        assertThat(spark.execution().engine()).isEqualTo(Engine.SPARK);
        return spark.execution();
    }

    private List<String> sortedLines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream().sorted().toList();
    }

    @Test
    void copiesASmallTable() throws IOException {
        JoinResult.Execution execution = compare(join.kind(JoinKind.FULL), UnaryOperator.identity());
        assertThat(execution.strategy()).isEqualTo("map-side");
        assertThat((long) execution.details().get("mappers")).isGreaterThan(1);
    }

    @Test
    void shufflesWithAKeyFilterAndAHotKey() throws IOException {
        JoinResult.Execution execution =
                compare(join.kind(JoinKind.FULL), spark -> spark.reducers(3).hadoopSetting("tenon.key-filter", "true"));
        assertThat(execution.details()).containsEntry("key_filter", true).containsEntry("hot_keys", 1L);
    }

    @Test
    void sortsAsTheLocalEngineDoes() throws IOException {
        compare(join.sort("right_value"), spark -> spark.reducers(3));
        assertThat(folder.resolve("spark.csv")).hasSameBinaryContentAs(folder.resolve("local.csv"));
    }

    @Test
    void matchesLooselyAndOneToOne() throws IOException {
        Table paid = numbers("paid", 2_000, 7);
        Table booked = numbers("booked", 1_500, 11);
        Join byShop = Join.of(paid, booked).on("shop").kind(JoinKind.FULL);

        for (Join loose : List.of(
                byShop.asOf("amount"),
                byShop.nearest("amount").oneToOne(),
                byShop.oneToOne(),
                byShop.fuzzy("name"),
                Join.of(paid, booked).on("id").orElse("shop", "amount"))) {
            compare(loose, spark -> spark.reducers(3));
        }
    }

    @Test
    void comparesAndUpdates() throws IOException {
        Table older = numbers("older", 2_000, 7);
        Table newer = numbers("newer", 1_500, 11);

        compare(Diff.of(older, newer).on("id").cells().asJoin(), spark -> spark.reducers(3));
        compare(Update.of(older, newer).on("id").insert().asJoin(), spark -> spark.reducers(3));
    }

    private Table numbers(String name, int rows, int step) throws IOException {
        StringBuilder text = new StringBuilder("id,shop,amount,name\n");
        for (int row = 0; row < rows; row++) {
            text.append("%d,s%d,%d,Firm %x Trading\n".formatted(row * step, row % 9, row * step % 500, row * 7919));
        }
        return Table.of(Files.writeString(folder.resolve(name + ".csv"), text));
    }

    @Test
    void aBadRowHasItsLineAndNothingIsPublished() throws IOException {
        Files.writeString(folder.resolve("left.csv"), "a,b,surplus\n", StandardOpenOption.APPEND);
        Join toFolder = join.to(Output.of(folder.resolve("out") + "/"));
        String expected = catchThrowable(toFolder::run).getMessage();
        assertThatThrownBy(onSpark(toFolder).reducers(2)::run)
                .isInstanceOf(DataException.class)
                .hasMessageContaining("line 4002")
                .hasMessage(expected);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void explainsItself() {
        assertThat(onSpark(join).explain()).contains("Spark in this process, with 2 tasks at a time");
    }
}
