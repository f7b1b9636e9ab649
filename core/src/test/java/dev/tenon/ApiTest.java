package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ApiTest {
    @TempDir
    Path folder;

    private Join join;
    private Join endless;

    @BeforeEach
    void writeTables() throws IOException {
        Table left = Table.of(Files.writeString(folder.resolve("l.csv"), "k,a\n1,p\n2,\"\"\n3,\n"));
        Table right = Table.of(Files.writeString(folder.resolve("r.csv"), "k,b\n1,x\n2,y\n"));
        join = Join.of(left, right).on("k");
        Table large = Lines.table(folder.resolve("large.csv"), "k,a", 100_000, row -> "hot," + row);
        endless = Join.of(large, large).on("k").tempDir(folder);
    }

    @Test
    void rowsComeWithTheirColumnsNullsAndCounts() {
        try (Rows rows = join.kind(JoinKind.LEFT).rows()) {
            assertThat(rows.columns()).containsExactly("k", "a", "b");
            assertThat(rows.stream())
                    .containsExactly(List.of("1", "p", "x"), List.of("2", "", "y"), Arrays.asList("3", null, null));
        }
        try (Rows rows = join.rows()) {
            assertThat(rows.result().tables().get(0).unmatched()).isEqualTo(1);
        }
    }

    @Test
    void aJoinIsUnchangedByItsCopies() {
        Join anti = join.kind(JoinKind.ANTI);
        assertThat(List.of(join.run().rowsWritten(), anti.run().rowsWritten())).containsExactly(2L, 1L);
    }

    @Test
    void aStreamIsWrittenAndLeftOpen() {
        AtomicBoolean closed = new AtomicBoolean();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public void close() {
                closed.set(true);
            }
        };
        join.to(Output.of(new BufferedOutputStream(bytes)).format(Format.TSV)).run();
        assertThat(bytes.toString(UTF_8)).isEqualTo("k\ta\tb\n1\tp\tx\n2\t\"\"\ty\n");
        assertThat(closed).isFalse();
    }

    @Test
    void errorsAreTypedAndSayWhere() throws IOException {
        Path bad = Files.writeString(folder.resolve("l.csv"), "k,a\n1,\"p\nq\"\n2,r,surplus\n");
        try (Rows rows = join.rows()) {
            assertThatThrownBy(() -> rows.forEach(row -> {})).isInstanceOfSatisfying(DataException.class, error -> {
                assertThat(error.file()).hasValue(bad.toString());
                assertThat(error.line()).hasValue(4);
            });
        }
        try (Rows rows = join.select("nothing").rows()) {
            assertThatThrownBy(rows::columns).isInstanceOf(UsageException.class);
        }
    }

    @Test
    void aMissingArtifactIsNamed() {
        assertThatThrownBy(join.engine(Engine.HADOOP)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("tenon-hadoop");
    }

    @Test
    void cancellingRemovesTheStagedOutput() {
        RunningJoin running = endless.to(Output.of(folder.resolve("out.csv"))).start();
        while (running.progress().doneBytes() == 0) {
            assertThat(running.awaitEnd(Duration.ofMillis(1))).isFalse();
        }
        running.cancel();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("l.csv", "r.csv", "large.csv");
        assertThatThrownBy(running::await).isInstanceOf(CancelledException.class);
    }

    @Test
    void closingTheRowsEarlyEndsTheJoin() {
        try (Stream<List<String>> rows = endless.rows().stream()) {
            assertThat(rows.limit(2).toList()).containsExactly(List.of("hot", "0", "0"), List.of("hot", "0", "1"));
        }
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("tenon-"));
    }

    @Test
    void interruptingTheThreadCancels() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(endless::run).isInstanceOf(CancelledException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void severalJoinsRunAtOnce() {
        List<RunningJoin> running = Stream.generate(
                        endless.multiple(Multiple.FIRST).memory(16 << 20)::start)
                .limit(4)
                .toList();
        assertThat(running).extracting(each -> each.await().rowsWritten()).containsOnly(100_000L);
    }

    @Test
    void explainCountsSmallTablesExactlyAndEstimatesLargeOnes() throws IOException {
        assertThat(join.kind(JoinKind.FULL).explain())
                .contains("delimiter  \",\" (found)", "full join with r on l.k = r.k")
                .endsWith("rows       3\n");

        Table sales =
                Lines.table(folder.resolve("sales.csv"), "k,a", 1_000_000, row -> row * 7919L % 2_000 + ",some text");
        Table items = Lines.table(folder.resolve("items.csv"), "k", 1_000, row -> "" + row);
        Matcher rows = Pattern.compile("rows +about ([\\d,]+)\n$")
                .matcher(Join.of(sales, items).on("k").explain());
        assertThat(rows.find()).isTrue();
        assertThat(Long.parseLong(rows.group(1).replace(",", ""))).isBetween(450_000L, 550_000L);
    }
}
