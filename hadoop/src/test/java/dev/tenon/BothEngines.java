package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.RowStartGuesser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Makes seeded tables, and holds the Hadoop engine to what the local engine does with them. */
abstract class BothEngines {
    static final String SPLIT_BYTES = "mapreduce.input.fileinputformat.split.maxsize";

    @TempDir
    Path folder;

    @TempDir
    Path temp;

    final Random random = new Random(4);
    private int runs;

    @AfterEach
    void leavesNoTemporaryFile() throws IOException {
        assertThat(temp).isEmptyDirectory();
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .noneMatch(name -> name.startsWith(".") || name.equals("_attempts"));
        }
    }

    /** Columns k and one named after the table. Some keys are blank, and some values hold line ends. */
    Table table(String name, int rows, IntFunction<Object> keys) {
        StringBuilder text = new StringBuilder("k," + name + "\n");
        for (int row = 0; row < rows; row++) {
            String value = random.nextInt(5) == 0 ? "\"" + name + "\n" + row + ",\"\"x\"\"\"" : name + row;
            text.append(random.nextInt(20) == 0 ? "" : keys.apply(row))
                    .append(',')
                    .append(value)
                    .append('\n');
        }
        return Table.of(write(name + ".csv", text.toString()));
    }

    Table table(String name, int rows, int firstKey, int keys) {
        return table(name, rows, row -> firstKey + random.nextInt(keys));
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Join onHadoop(Join join) {
        return join.engine(Engine.HADOOP).tempDir(temp).threads(2);
    }

    /** Several mappers for each small table. */
    static Join finelySplit(Join join) {
        return join.hadoopSetting(SPLIT_BYTES, "2000");
    }

    static Join reduceSide(Join join) {
        return finelySplit(join).strategy(Strategy.REDUCE_SIDE).reducers(3);
    }

    static Join under(Strategy strategy, Join join) {
        return strategy == Strategy.REDUCE_SIDE
                ? reduceSide(join)
                : finelySplit(join).strategy(strategy);
    }

    /** Compares the output, the unmatched rows of the named tables, the rejects and every count. */
    JoinResult.Execution compare(Join join, UnaryOperator<Join> hadoopOptions, String... unmatched) {
        Path expected = folder.resolve("local-" + runs);
        Path actual = folder.resolve("hadoop-" + runs++);
        JoinResult local = writingTo(expected, join.profileKeys(), unmatched).run();
        JoinResult hadoop = writingTo(actual, hadoopOptions.apply(onHadoop(join.profileKeys())), unmatched)
                .run();
        for (String file :
                Stream.concat(Stream.of("out", "rejects"), Stream.of(unmatched)).toList()) {
            assertThat(rowsOf(actual.resolve(file + ".csv")))
                    .as(file)
                    .isEqualTo(rowsOf(expected.resolve(file + ".csv")));
        }
        assertThat(hadoop.tables()).isEqualTo(local.tables());
        assertThat(hadoop.steps()).isEqualTo(local.steps());
        assertThat(hadoop.filteredAfterJoin()).isEqualTo(local.filteredAfterJoin());
        assertThat(hadoop.rowsWritten()).isEqualTo(local.rowsWritten());
        assertThat(hadoop.complete()).isTrue();
        assertThat(hadoop.hints().stream().map(Hint::cause))
                .containsExactlyElementsOf(
                        local.hints().stream().map(Hint::cause).toList());
        if (hadoop.execution().spilledBytes() == 0) {
            assertThat(profileOf(hadoop)).isEqualTo(profileOf(local));
        }
        return hadoop.execution();
    }

    private static List<String> profileOf(JoinResult result) {
        return result.keys().stream()
                .map(keys -> keys.matchesPerRow() + " "
                        + keys.heaviestKeys().stream()
                                .limit(1)
                                .map(key -> key.leftRows() * key.rightRows())
                                .toList())
                .toList();
    }

    private Join writingTo(Path outputs, Join join, String[] unmatched) {
        assertThat(outputs.toFile().mkdir()).isTrue();
        Join all = join.to(Output.of(outputs.resolve("out.csv")))
                .rejects(outputs.resolve("rejects.csv").toString());
        for (String table : unmatched) {
            all = all.unmatched(table, Output.of(outputs.resolve(table + ".csv")));
        }
        return all;
    }

    /** The header, and then the rows as they are spelled, sorted. */
    static List<String> rowsOf(Path file) {
        List<String> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        try {
            for (String line : Files.readAllLines(file)) {
                row.append(line).append('\n');
                if (row.chars().filter(character -> character == '"').count() % 2 == 0) {
                    rows.add(row.toString());
                    row.setLength(0);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Collections.sort(rows.subList(Math.min(1, rows.size()), rows.size()));
        return rows;
    }

    void failsAlike(Join join, UnaryOperator<Join> hadoopOptions) {
        Join toFile = join.to(Output.of(folder.resolve("never.csv")));
        Throwable local = catchThrowable(toFile::run);
        assertThat(local).isInstanceOf(TenonException.class);
        assertThatThrownBy(hadoopOptions.apply(onHadoop(toFile))::run)
                .isInstanceOf(local.getClass())
                .hasMessage(local.getMessage());
        assertThat(folder.resolve("never.csv")).doesNotExist();
    }

    static Join guessingWrongly(Join join) {
        return join.with(request -> request.resources.seams.guesser = new WrongGuesser());
    }

    /** Cuts after a comma, where no row of these tables starts. */
    private record WrongGuesser() implements RowStartGuesser {
        @Override
        public int guess(byte[] bytes, int from, int to, Dialect dialect) {
            int at = from;
            while (at < to - 1 && bytes[at] != ',') {
                at++;
            }
            return at + 1;
        }
    }

    static Join spilling(Join join) {
        return join.with(request -> request.resources.seams.sizing = new Sizing(1, 4_000, 256, 128));
    }
}
