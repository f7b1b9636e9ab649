package dev.tenon.internal.exec.spill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Sequencer;
import dev.tenon.internal.flow.Sizing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunMergerTest {
    @TempDir
    Path folder;

    private record Entry(long id, String text) {}

    /** Few runs are merged by stretches, and more by ranges. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 5, 40})
    void rowsComeByIdAndThenByRunWhateverIsCut(int runCount) {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Sizing sizing = new Sizing(3, 1 << 20, 64 << random.nextInt(7), 40 << random.nextInt(5));
            try (Workspace workspace = Workspace.open(sizing, folder, UnaryOperator.identity(), new Control())) {
                List<Entry> all = new ArrayList<>();
                List<SpillRun> runs = new ArrayList<>();
                while (runs.size() < runCount) {
                    runs.add(write(all, random, workspace));
                }
                int first = random.nextBoolean() ? 0 : random.nextInt(all.size() + 1);
                int end = random.nextBoolean() ? all.size() : first + random.nextInt(all.size() - first + 1);
                all.sort(Comparator.comparingLong(Entry::id));

                String merged = merge(runs, new RunMerger.Cut(Row.HEADER_BYTES, first, end), workspace);

                assertThat(merged.lines())
                        .as("seed %d", seed)
                        .isEqualTo(all.subList(first, end).stream()
                                .map(Entry::text)
                                .toList());
            }
        }
    }

    /** Its ids repeat, and leap as from one split to the next. A few rows are longer than a block. */
    private static SpillRun write(List<Entry> all, Random random, Workspace workspace) {
        Block rows = new Block();
        long id = 0;
        for (int count = random.nextInt(80); count > 0; count--) {
            id += random.nextInt(30) == 0 ? RowId.of(1, 0) : random.nextInt(3);
            Entry entry = new Entry(id, all.size() + "x".repeat(random.nextInt(random.nextInt(40) == 0 ? 5_000 : 20)));
            int row = Row.beginWithoutKey(rows);
            rows.append(entry.text + "\n");
            Row.end(rows, row, id);
            all.add(entry);
        }
        RunWriter writer = new RunWriter(workspace.spill(), 0);
        writer.accept(rows);
        return writer.finish();
    }

    private static String merge(List<SpillRun> runs, RunMerger.Cut cut, Workspace workspace) {
        Block text = new Block();
        Sequencer sequencer =
                new Sequencer(block -> text.append(block.bytes(), 0, block.length()), 1 << 16, workspace.control());
        RunMerger.consuming(workspace, runs, cut)
                .drain(List.of(sequencer.newLane(/* ordered= */ true), sequencer.newLane(/* ordered= */ true)));
        return new String(text.bytes(), 0, text.length(), UTF_8);
    }
}
