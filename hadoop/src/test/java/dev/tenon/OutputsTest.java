package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is published, and that nothing is when a job fails. */
class OutputsTest extends BothEngines {
    private Join full() {
        return Join.of(table("a", 400, 0, 150), table("b", 250, 80, 150))
                .on("k")
                .kind(JoinKind.FULL);
    }

    private List<String> localRows(Join join) {
        join.to(Output.of(folder.resolve("local.csv"))).run();
        return rowsOf(folder.resolve("local.csv"));
    }

    private static List<String> namesIn(Path parts) {
        return Stream.of(parts.toFile().list()).sorted().toList();
    }

    private static List<String> rowsOfParts(Path parts, String header) {
        List<String> names = namesIn(parts);
        assertThat(names.get(0)).isEqualTo("_SUCCESS");
        List<String> rows = new ArrayList<>();
        for (String name : names.subList(1, names.size())) {
            assertThat(name).matches("part-\\d{5}\\.csv");
            List<String> part = rowsOf(parts.resolve(name));
            assertThat(part.get(0)).isEqualTo(header);
            rows.addAll(part.subList(1, part.size()));
        }
        Collections.sort(rows);
        rows.add(0, header);
        return rows;
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void partFilesHaveEveryRowOnceThoughAttemptsDieAndRepeat(Strategy strategy) {
        Join join = full();
        List<String> expected = localRows(join);
        Path parts = folder.resolve("parts");
        RepeatedAttempts.in(under(strategy, onHadoop(join)))
                .to(Output.of(parts))
                .run();
        assertThat(namesIn(parts)).hasSizeGreaterThan(3);
        assertThat(rowsOfParts(parts, expected.get(0))).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void countsAndSideFilesIgnoreOtherAttempts(Strategy strategy) {
        Table withRejects = table("a", 500, row -> row % 50 == 7 ? "x,too,wide" : row % 2 * row);
        Join join = Join.of(withRejects, table("b", 300, 0, 600)).on("k").kind(JoinKind.FULL);
        int before = RepeatedAttempts.EXTRA.get();
        compare(join, hadoop -> RepeatedAttempts.in(under(strategy, hadoop)), "a", "b");
        assertThat(RepeatedAttempts.EXTRA.get()).isGreaterThan(before + 2);
    }

    @Test
    void rowsThatWereCountedAndNeverArrivedFailTheJoin() {
        Join losing = reduceSide(onHadoop(full()))
                .hadoopSetting(MRJobConfig.MAP_CLASS_ATTR, RepeatedAttempts.ForgetfulMapper.class.getName());
        assertThatThrownBy(losing.to(Output.of(folder.resolve("parts")))::run)
                .isInstanceOf(DataException.class)
                .hasMessageContaining("did not get the rows");
        assertThat(folder.resolve("parts")).doesNotExist();
    }

    @Test
    void cancellingDoesNotWaitForAClusterThatIsSilent() throws IOException {
        RunningJoin running;
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            silent.setSoTimeout(60_000);
            running = onHadoop(full())
                    .hadoopSetting("mapreduce.framework.name", "yarn")
                    .hadoopSetting(
                            "yarn.resourcemanager.address",
                            silent.getInetAddress().getHostAddress() + ":" + silent.getLocalPort())
                    .hadoopSetting("yarn.resourcemanager.connect.max-wait.ms", "0")
                    .hadoopSetting("yarn.app.mapreduce.am.staging-dir", temp.toString())
                    .to(Output.of(folder.resolve("parts")))
                    .start();
            try (Socket unanswered = silent.accept()) {
                assertThat(unanswered.getInputStream().read()).isNotNegative();
                assertThat(CompletableFuture.runAsync(running::cancel)).succeedsWithin(Duration.ofSeconds(30));
                assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.csv", "b.csv");
            }
        }
        assertThatThrownBy(running::await).isInstanceOf(CancelledException.class);
    }

    @Test
    void aFolderWithNoRowsHasAHeader() {
        Path parts = folder.resolve("parts");
        onHadoop(Join.of(table("a", 9, 0, 9), table("b", 9, 20, 9)))
                .on("k")
                .to(Output.of(parts))
                .run();
        assertThat(namesIn(parts)).containsExactly("_SUCCESS", "part-00000.csv");
        assertThat(parts.resolve("part-00000.csv")).hasContent("k,a,b");
    }

    @Test
    void partsInOtherFormatsReadBack() {
        Join join = full();
        Path parts = folder.resolve("parts");
        long written = reduceSide(onHadoop(join))
                .to(Output.of(parts).format(Format.JSONL).compression(Compression.GZIP))
                .run()
                .rowsWritten();
        assertThat(namesIn(parts)).contains("part-00002.jsonl.gz");
        assertThat(Join.of(Table.of(parts), table("c", 1, 0, 1))
                        .on("k")
                        .run()
                        .tables()
                        .get(0)
                        .rows())
                .isEqualTo(written)
                .isEqualTo(localRows(join).size() - 1);
    }

    @Test
    void rowsReachAProgram() {
        Join join = full();
        try (Rows local = join.rows();
                Rows hadoop = reduceSide(onHadoop(join)).rows()) {
            assertThat(hadoop.stream().map(String::valueOf).sorted().toList())
                    .isEqualTo(local.stream().map(String::valueOf).sorted().toList());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MAP_SIDE", "REDUCE_SIDE"})
    void failAboveCountsTheRowsOfAllTasks(Strategy strategy) {
        Join join = full();
        long rows = join.run().rowsWritten();
        failsAlike(join.failAbove(rows - 1), hadoop -> under(strategy, hadoop));
        assertThat(under(strategy, onHadoop(join.failAbove(rows))).run().rowsWritten())
                .isEqualTo(rows);
    }

    @Test
    void aTaskThatCannotWriteExplainsItselfAndPublishesNothing() {
        Join failing = spilling(reduceSide(onHadoop(full())))
                .with(request -> request.resources.seams.spillFiles = file -> {
                    IoErrors.closeQuietly(file);
                    return file;
                });
        assertThatThrownBy(failing.to(Output.of(folder.resolve("parts")))::run)
                .isInstanceOf(DataException.class)
                .hasMessageContaining("--temp-dir");
        assertThat(folder.resolve("parts")).doesNotExist();
    }

    @Test
    void cancellingStopsTheJobAndLeavesNothing() {
        Join endless =
                Join.of(table("a", 60_000, 0, 1), table("b", 60_000, 0, 1)).on("k");
        RunningJoin running = onHadoop(endless)
                .reducers(2)
                .to(Output.of(folder.resolve("parts")))
                .start();
        while (running.progress().doneBytes() == 0
                || !running.progress().phase().startsWith("joining")) {
            assertThat(running.awaitEnd(Duration.ofMillis(5))).isFalse();
        }
        running.cancel();
        assertThat(temp).isEmptyDirectory();
        assertThatThrownBy(running::await).isInstanceOf(CancelledException.class);
        assertThat(folder.resolve("parts")).doesNotExist();
    }

    @Test
    void fileUrisWorkOnBothEnginesWithNoChecksumFiles() {
        List<String> expected = localRows(full());
        Join join = Join.of(
                        Table.of("file://" + folder.resolve("a.csv")),
                        Table.of("file:" + folder + "/b*.csv").as("b"))
                .on("k")
                .kind(JoinKind.FULL);
        for (Join engine :
                List.of(join, onHadoop(join), reduceSide(onHadoop(join)).pathsOnCluster())) {
            Path older = write("out 100%.csv", "older");
            engine.to(Output.of("file://" + older)).run();
            assertThat(rowsOf(older)).isEqualTo(expected);
        }
        assertThatThrownBy(join.to(Output.of(folder.resolve("a.csv")))::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("overwrite the input");
    }
}
