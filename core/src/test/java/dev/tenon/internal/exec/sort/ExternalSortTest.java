package dev.tenon.internal.exec.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Sequencer;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.flow.StopEarly;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Closing a workspace fails if memory is still reserved, so every test checks that too. */
class ExternalSortTest {
    private static final Comparator<byte[]> BY_KEY =
            Comparator.comparing(row -> Row.copyKey(row, 0), Arrays::compareUnsigned);
    private static final Sizing TINY = new Sizing(3, 8 << 10, 512, 256);

    @TempDir
    Path folder;

    @Test
    void agreesWithAComparatorAtAnySize() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            Sizing sizing = new Sizing(
                    1 + random.nextInt(4),
                    1L << (9 + random.nextInt(15)),
                    64 << random.nextInt(10),
                    64 << random.nextInt(8));
            List<byte[]> sorted = sortedRows(random, random.nextInt(2 << random.nextInt(13)));
            List<byte[]> input = new ArrayList<>(sorted);
            switch (random.nextInt(5)) {
                case 0 -> {}
                case 1 -> Collections.reverse(input);
                default -> Collections.shuffle(input, random);
            }
            long limit = random.nextBoolean() ? Long.MAX_VALUE : random.nextInt(1 << random.nextInt(13));
            try (Workspace workspace = open(sizing)) {
                Block out = new Block();
                sort(input, limit, workspace, block -> out.append(block.bytes(), 0, block.length()));
                Block expected = new Block();
                sorted.stream().limit(limit).forEach(expected::append);
                assertThat(Arrays.mismatch(contentOf(expected), contentOf(out)))
                        .as("first wrong byte, seed %d", seed)
                        .isEqualTo(-1);
            }
        }
    }

    @Test
    void mergesInSeveralPassesWithinTheBudget() {
        List<byte[]> input = numbered(20_000);
        Collections.shuffle(input, new Random(1));
        try (Workspace workspace = open(TINY)) {
            List<Long> ids = new ArrayList<>();
            sort(input, Long.MAX_VALUE, workspace, block -> {
                assertThat(workspace.budget().reservedBytes()).isLessThanOrEqualTo(TINY.budgetBytes());
                addIds(block, ids);
            });
            assertThat(ids).isEqualTo(LongStream.range(0, input.size()).boxed().toList());
            assertThat(workspace.spill().writtenBytes()).isGreaterThan(2L * input.size() * input.get(0).length);
        }
    }

    @Test
    void aSmallLimitHoldsLittleEvenIfEachRowBeatsTheLast() {
        List<byte[]> input = numbered(100_000);
        Collections.reverse(input);
        Sizing sizing = new Sizing(2, 64 << 20, 4 << 10, 4 << 10);
        try (Workspace workspace = open(sizing)) {
            List<Long> ids = new ArrayList<>();
            Feed watched = lanes -> {
                feedOf(input, workspace).drain(lanes);
                assertThat(workspace.budget().reservedBytes()).isLessThanOrEqualTo(4L * sizing.extentBytes());
            };
            drain(ExternalSort.sorted(watched, 3, workspace), workspace, block -> addIds(block, ids));
            assertThat(ids).containsExactly(0L, 1L, 2L);
            assertThat(workspace.spill().writtenBytes()).isZero();
        }
    }

    @Test
    void releasesItsMemoryWhenEitherNeighbourStops() {
        List<byte[]> input = numbered(5_000);
        try (Workspace workspace = open(TINY)) {
            assertThatThrownBy(() -> sort(input, Long.MAX_VALUE, workspace, block -> {
                        throw new StopEarly();
                    }))
                    .isInstanceOf(StopEarly.class);
        }
        try (Workspace workspace = open(TINY)) {
            Feed failing = lanes -> {
                feedOf(input, workspace).drain(lanes);
                throw new StopEarly();
            };
            assertThatThrownBy(() ->
                            drain(ExternalSort.sorted(failing, Long.MAX_VALUE, workspace), workspace, block -> {}))
                    .isInstanceOf(StopEarly.class);
        }
    }

    private Workspace open(Sizing sizing) {
        return Workspace.open(sizing, folder, UnaryOperator.identity(), new Control());
    }

    /** Keys share long stretches, are prefixes of one another and end in zeros. A few rows are longer than any buffer. */
    private static List<byte[]> sortedRows(Random random, int count) {
        byte[] alphabet = Arrays.copyOf(new byte[] {0, -1, 1, 127, -128}, 1 + random.nextInt(5));
        boolean anyByte = random.nextInt(4) == 0;
        int shared = random.nextInt(20);
        int longest = 1 + random.nextInt(60);
        TreeSet<byte[]> rows = new TreeSet<>(BY_KEY);
        for (int index = 0; index < count; index++) {
            byte[] key = new byte[random.nextInt(shared + longest)];
            for (int at = 0; at < key.length; at++) {
                key[at] =
                        at < shared ? 7 : anyByte ? (byte) random.nextInt() : alphabet[random.nextInt(alphabet.length)];
            }
            byte[] rest = new byte[random.nextInt(random.nextInt(200) == 0 ? 40_000 : 30)];
            random.nextBytes(rest);
            rows.add(row(key, rest, random.nextLong()));
        }
        return new ArrayList<>(rows);
    }

    private static List<byte[]> numbered(int count) {
        List<byte[]> rows = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            rows.add(row(ByteBuffer.allocate(Integer.BYTES).putInt(number).array(), new byte[30], number));
        }
        return rows;
    }

    private static byte[] row(byte[] key, byte[] rest, long id) {
        Block block = new Block();
        int row = Row.begin(block);
        block.append(key);
        Row.endKey(block, row);
        block.append(rest);
        Row.end(block, row, id);
        return contentOf(block);
    }

    private static byte[] contentOf(Block block) {
        return Arrays.copyOf(block.bytes(), block.length());
    }

    private static void addIds(Block block, List<Long> ids) {
        int rows = 0;
        for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row), rows++) {
            ids.add(Row.id(block.bytes(), row));
        }
        assertThat(block.rows()).isEqualTo(rows);
    }

    private static void sort(List<byte[]> input, long limit, Workspace workspace, Consumer<Block> out) {
        drain(ExternalSort.sorted(feedOf(input, workspace), limit, workspace), workspace, out);
    }

    private static Feed feedOf(List<byte[]> rows, Workspace workspace) {
        return lanes -> workspace.control().inParallel(lanes.size(), worker -> {
            Block block = new Block();
            for (int index = worker; index < rows.size(); index += lanes.size()) {
                block.appendRow(rows.get(index), 0);
                if (block.rows() == 50 || index + lanes.size() >= rows.size()) {
                    lanes.get(worker).accept(block);
                    block.clear();
                }
            }
        });
    }

    private static void drain(Feed feed, Workspace workspace, Consumer<Block> out) {
        Sequencer sequencer = new Sequencer(out, workspace.sizing().queueBytes(), workspace.control());
        List<Lane> lanes = new ArrayList<>();
        for (int worker = 0; worker < workspace.sizing().workers(); worker++) {
            lanes.add(sequencer.newLane(/* ordered= */ true));
        }
        feed.drain(lanes);
    }
}
