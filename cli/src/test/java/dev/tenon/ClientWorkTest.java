package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.hadoop.mapreduce.TaskSplit;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.input.ProxyInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster's client reads and sends a little for each file and split, and nothing for each row or row group. */
class ClientWorkTest {
    private static final String SPLIT_BYTES = "mapreduce.input.fileinputformat.split.maxsize";

    @TempDir
    Path folder;

    private int runs;

    /** What the client, as against the tasks, did in one run. */
    private static final class Client {
        final AtomicLong readBytes = new AtomicLong();
        volatile long specBytes;
        volatile long largestSplitBytes;
        long mappers;

        Storage storage() {
            Storage real = new LocalStorage();
            return (Storage) Proxy.newProxyInstance(
                    Storage.class.getClassLoader(), new Class<?>[] {Storage.class}, (proxy, method, arguments) -> {
                        try {
                            return watch(
                                    method.invoke(real, arguments),
                                    arguments == null ? "" : String.valueOf(arguments[0]));
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    });
        }

        private Object watch(Object opened, String path) throws IOException {
            if (opened instanceof InputStream && path.endsWith("/job-0/splits")) {
                specBytes = Files.size(Path.of(path).resolveSibling("tenon-spec"));
                for (TaskSplit split : Serialized.read(TaskSplit[].class, path, Storages.only(new LocalStorage()))) {
                    largestSplitBytes = Math.max(largestSplitBytes, Serialized.toBytes(split.input()).length);
                }
            }
            if (!path.endsWith(".jsonl") || Thread.currentThread().getName().contains("Map Task")) {
                return opened;
            }
            if (opened instanceof RandomInput input) {
                return new RandomInput() {
                    @Override
                    public void readFully(long position, byte[] into, int from, int length) throws IOException {
                        readBytes.addAndGet(length);
                        input.readFully(position, into, from, length);
                    }

                    @Override
                    public void close() throws IOException {
                        input.close();
                    }
                };
            }
            return !(opened instanceof InputStream stream)
                    ? opened
                    : new ProxyInputStream(stream) {
                        @Override
                        protected void afterRead(int count) {
                            readBytes.addAndGet(Math.max(0, count));
                        }
                    };
        }
    }

    private Join joinOf(Path table) throws IOException {
        return Join.of(
                        Table.of(table),
                        Table.of(Files.writeString(folder.resolve("keys.csv"), "k,name\nk1,one\nk7,seven\n")))
                .on("k");
    }

    private Join onHadoop(Join join, long splitBytes) {
        return join.engine(Engine.HADOOP)
                .hadoopSetting(SPLIT_BYTES, Long.toString(splitBytes))
                .hadoopSetting("tenon.survey-job", "true");
    }

    private Client run(Join join, long splitBytes) throws IOException {
        Path expected = folder.resolve("local-" + runs + ".csv");
        Path actual = folder.resolve("hadoop-" + runs++ + ".csv");
        Client client = new Client();
        JoinResult local = join.to(Output.of(expected)).run();
        JoinResult hadoop = onHadoop(join, splitBytes)
                .with(request -> request.resources.seams.localStorage = client.storage())
                .to(Output.of(actual))
                .run();
        assertThat(Files.readAllLines(actual))
                .hasSizeGreaterThan(1)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(expected));
        assertThat(hadoop.tables()).isEqualTo(local.tables());
        client.mappers = (long) hadoop.execution().details().get("mappers");
        return client;
    }

    /** Its last row has a key that no other has. */
    private Path jsonLines(int rows, String ending) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            text.append("{\"k\":\"k" + row + "\",\"note\":\"" + "n".repeat(500) + "\"}\n");
        }
        return Files.writeString(
                folder.resolve("rows" + rows + ".jsonl"), text + "{\"k\":\"k7\",\"late\":1.50}\n" + ending);
    }

    @Test
    void tenTimesTheJsonInAsManySplitsIsNoMoreToRead() throws IOException {
        Path large = jsonLines(20_000, "");
        Client ofSmall = run(joinOf(jsonLines(2_000, "")), 300_000);
        Client ofLarge = run(joinOf(large), 3_000_000);

        assertThat(ofLarge.mappers).isEqualTo(ofSmall.mappers).isGreaterThan(2);
        assertThat(ofLarge.readBytes.get()).isPositive().isLessThanOrEqualTo(ofSmall.readBytes.get());
        assertThat(ofLarge.readBytes.get()).isLessThan(Files.size(large) / 10);
    }

    @Test
    void faultsInJsonKeepTheirLines() throws IOException {
        for (String fault : List.of("{\"k\":\n", "{\"k\":\"" + "x".repeat(20_000) + "\"}\n")) {
            Join join = joinOf(jsonLines(1_000, fault)).rowLimit(10_000).to(Output.of(folder.resolve("never.csv")));
            assertThatThrownBy(onHadoop(join, 200_000)::run)
                    .hasMessageContaining("line 1002")
                    .hasMessage(catchThrowable(join::run).getMessage());
        }
    }

    private Path parquet(int files, int groups) throws IOException, SQLException {
        Path table = Files.createDirectory(folder.resolve("table" + files + "x" + groups));
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("copy (select 'k' || range as k, range % 7 as v from range(" + groups * 2_048 + ")) to '"
                    + table.resolve("part0.parquet") + "' (row_group_size 2048)");
        }
        for (int file = 1; file < files; file++) {
            Files.copy(table.resolve("part0.parquet"), table.resolve("part" + file + ".parquet"));
        }
        return table;
    }

    @Test
    void aSplitIsNoLargerWithTenTimesTheFilesOrRowGroups() throws IOException, SQLException {
        long twoGroups = 80_000;
        Client few = run(joinOf(parquet(1, 4)), twoGroups);
        for (Path table : List.of(parquet(10, 4), parquet(1, 40))) {
            Client many = run(joinOf(table), twoGroups);

            assertThat(many.mappers).isGreaterThanOrEqualTo(8 * few.mappers);
            // Only the paths are a little longer.
            assertThat(many.specBytes).isLessThan(few.specBytes + 20);
            assertThat(many.largestSplitBytes).isLessThan(few.largestSplitBytes * 11 / 10);
        }
    }
}
