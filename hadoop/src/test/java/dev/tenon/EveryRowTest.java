package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.PlainJoin.Input;
import dev.tenon.internal.flow.Sizing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each input row is paired, unmatched, filtered, skipped or rejected, and the counts say which, on any engine and in any
 * memory. {@code -Dseed=N} tries other tables.
 */
class EveryRowTest extends BothEngines {
    private static final List<String> NAMES = List.of("a", "b", "c");
    private static final String HOT_KEY = "7";

    private final List<Made> tables = new ArrayList<>();
    private final List<String> conditions = new ArrayList<>();
    private Predicate<Input[]> lastFilter = row -> true;
    private JoinKind kind;
    private boolean comparesScores;

    /** @param joined the rows that reach the join */
    private record Made(
            String name, Path file, List<Input> joined, List<String> filtered, List<String> rejected, int skipped) {}

    /** What a third table is joined on. */
    private enum Third {
        NONE,
        SAME_KEY,
        COLUMN_OF_FIRST,
        COLUMN_OF_SECOND
    }

    static Stream<Arguments> joins() {
        List<Arguments> joins = new ArrayList<>();
        int triples = 0;
        for (JoinKind kind : JoinKind.values()) {
            for (Multiple multiple : Multiple.values()) {
                Third third = Third.values()[1 + (triples + triples++ / 3) % 3];
                joins.add(Arguments.of(kind, multiple, Third.NONE));
                joins.add(Arguments.of(kind, multiple, onlyTests(kind) ? Third.COLUMN_OF_FIRST : third));
            }
        }
        return joins.stream();
    }

    private static boolean onlyTests(JoinKind kind) {
        return kind == JoinKind.SEMI || kind == JoinKind.ANTI;
    }

    @ParameterizedTest
    @MethodSource("joins")
    void isAccountedFor(JoinKind kind, Multiple multiple, Third third) throws IOException {
        this.kind = kind;
        random.setSeed(Objects.hash(Long.getLong("seed", 0), kind.name(), multiple.name(), third.name()));
        comparesScores = kind != JoinKind.CROSS && third != Third.SAME_KEY && random.nextBoolean();
        int count = third == Third.NONE ? 2 : 3;
        int hotTable = 1 + random.nextInt(count - 1);
        for (int table = 0; table < count; table++) {
            tables.add(make(table, table == hotTable, addFilter(table, count)));
        }
        if (!onlyTests(kind) && random.nextBoolean()) {
            conditions.add("a.score <> b.score or a.score is null or b.score is null");
            lastFilter = lastFilter.and(row -> row[0] == null || row[1] == null || row[0].score() != row[1].score());
        }
        PlainJoin plain = plainJoin(multiple, third);
        Join join = join(third).multiple(multiple);

        check(join, plain);
        assertThat(check(join.with(request -> request.resources.seams.sizing = new Sizing(2, 6_000, 48, 40)), plain)
                        .spilledBytes())
                .isPositive();
        check(finelySplit(onHadoop(join)), plain);
        check(spilling(kind == JoinKind.CROSS ? onHadoop(join) : reduceSide(onHadoop(join))), plain);
    }

    /** Returns whether the table is filtered before the join, which it is unless an outer join may supply its nulls. */
    private boolean addFilter(int table, int count) {
        if ((table > 0 && onlyTests(kind)) || random.nextInt(3) == 0) {
            return false;
        }
        conditions.add("%1$s.score <> 0 or %1$s.score is null".formatted(NAMES.get(table)));
        lastFilter = lastFilter.and(row -> row[table] == null || row[table].score() != 0);
        return switch (kind) {
            case FULL -> false;
            case LEFT -> table == 0;
            case RIGHT -> table == count - 1;
            default -> true;
        };
    }

    /** A hot table has more rows of one key than fit the memory of a run that spills. */
    private Made make(int table, boolean isHot, boolean isFiltered) {
        String name = NAMES.get(table);
        List<Input> joined = new ArrayList<>();
        List<String> filtered = new ArrayList<>();
        List<String> rejected = new ArrayList<>();
        int skipped = 0;
        StringBuilder text = new StringBuilder("id,k,j,score\n");
        int rows = isHot ? 300 : kind == JoinKind.CROSS ? 8 : 90;
        for (int row = 0; row < rows; row++) {
            boolean hasHotKey = row == 0 || (isHot && random.nextInt(3) > 0);
            Input input = new Input(
                    name + row,
                    hasHotKey ? HOT_KEY : key(table),
                    row == 0 ? HOT_KEY : key(1),
                    row == 0 ? 1 + table : random.nextInt(6));
            text.append(input.line());
            if (row % 15 == 6) {
                text.append(",one too many");
                rejected.add(input.id());
            } else if (isFiltered && input.score() == 0) {
                filtered.add(input.id());
            } else {
                joined.add(input);
            }
            text.append('\n');
            if (random.nextInt(20) == 0) {
                text.append(",,,\n");
                skipped++;
            }
        }
        return new Made(name, write(name + ".csv", text.toString()), joined, filtered, rejected, skipped);
    }

    private String key(int table) {
        return random.nextInt(12) == 0 ? "" : "" + (10 * table + random.nextInt(60));
    }

    private PlainJoin plainJoin(Multiple multiple, Third third) {
        PlainJoin plain = new PlainJoin(tables.get(0).joined, tables.size(), kind, multiple);
        for (Made right : tables.subList(1, tables.size())) {
            Function<Input[], String> leftKey = switch (plain.steps.isEmpty() ? Third.NONE : third) {
                case NONE, SAME_KEY -> row -> row[row[0] == null ? 1 : 0].k();
                case COLUMN_OF_FIRST -> row -> row[0] == null ? "" : row[0].j();
                case COLUMN_OF_SECOND -> row -> row[1] == null ? "" : row[1].j();
            };
            plain.join(
                    right.joined,
                    (left, input) -> kind == JoinKind.CROSS
                            || (!input.k().isEmpty()
                                    && input.k().equals(leftKey.apply(left))
                                    && (!comparesScores || (left[0] != null && left[0].score() <= input.score()))));
        }
        return plain;
    }

    /** Only a query can say a condition, or two semi joins. */
    private Join join(Third third) {
        Table[] files = tables.stream()
                .map(table -> Table.of(table.file).delimiter(",").header(true))
                .toArray(Table[]::new);
        List<String> keys = switch (third) {
            case NONE -> List.of("a.k=b.k");
            case SAME_KEY -> List.of("k");
            case COLUMN_OF_FIRST -> List.of("a.k=b.k", "a.j=c.k");
            case COLUMN_OF_SECOND -> List.of("a.k=b.k", "b.j=c.k");
        };
        Join join = comparesScores || (onlyTests(kind) && third != Third.NONE)
                ? Join.sql(query(keys), files)
                : byOptions(keys, files);
        for (Made table : tables) {
            join = join.unmatched(table.name, Output.of(folder.resolve("unmatched-" + table.name + ".csv")));
        }
        return join.to(Output.of(folder.resolve("out.csv")))
                .rejects(folder.resolve("rejects.csv").toString());
    }

    private Join byOptions(List<String> keys, Table[] files) {
        Join join = kind == JoinKind.CROSS ? Join.of(files) : Join.of(files).on(keys.toArray(String[]::new));
        for (String name : NAMES.subList(0, shownTables())) {
            join = join.select(name + "_id=" + name + ".id");
        }
        for (String condition : conditions) {
            join = join.where(condition);
        }
        return join.kind(kind);
    }

    private String query(List<String> keys) {
        StringBuilder query = new StringBuilder(NAMES.stream()
                .limit(shownTables())
                .map(name -> name + ".id as " + name + "_id")
                .collect(Collectors.joining(", ", "select ", " from a")));
        for (int step = 0; step < keys.size(); step++) {
            String name = NAMES.get(step + 1);
            query.append(" " + kind + " join " + name + " on " + keys.get(step)
                    + (comparesScores ? " and a.score <= " + name + ".score" : ""));
        }
        return query + (conditions.isEmpty() ? "" : " where (" + String.join(") and (", conditions) + ")");
    }

    private int shownTables() {
        return onlyTests(kind) ? 1 : tables.size();
    }

    private JoinResult.Execution check(Join join, PlainJoin plain) throws IOException {
        JoinResult result = join.run();
        String how = result.execution().toString();
        List<String> written = plain.rows.stream()
                .filter(lastFilter)
                .map(row -> Arrays.stream(row, 0, shownTables())
                        .map(part -> part == null ? "" : part.id())
                        .collect(Collectors.joining(",")))
                .sorted()
                .toList();
        assertThat(lines("out.csv")).as(how).isEqualTo(written);
        assertThat(result.rowsWritten()).as(how).isEqualTo(written.size());
        assertThat(result.filteredAfterJoin()).as(how).isEqualTo(plain.rows.size() - written.size());
        assertThat(result.steps())
                .as(how)
                .isEqualTo(IntStream.range(1, tables.size())
                        .mapToObj(table -> stepResult(table, plain))
                        .toList());
        assertThat(lines("rejects.csv").stream().map(line -> line.replaceFirst(".*,\"([abc]\\d+),.*", "$1")))
                .as(how)
                .containsExactlyInAnyOrderElementsOf(tables.stream()
                        .flatMap(table -> table.rejected.stream())
                        .toList());
        for (int table = 0; table < tables.size(); table++) {
            TableResult counts = result.tables().get(table);
            assertThat(counts)
                    .as(how)
                    .isEqualTo(
                            tableResult(table, plain).reading(counts.reading()).build());
            assertThat(lines("unmatched-" + NAMES.get(table) + ".csv")).as(how).isEqualTo(unmatchedLines(table, plain));
        }
        return result.execution();
    }

    private static StepResult stepResult(int table, PlainJoin plain) {
        PlainJoin.Step step = plain.steps.get(table - 1);
        return StepResult.builder(NAMES.get(table))
                .rows(step.leftRows)
                .matched(step.leftRows - step.unmatchedLeft.size())
                .unmatched(step.unmatchedLeft.size())
                .multiplied(step.multiplied)
                .build();
    }

    private TableResult.Builder tableResult(int index, PlainJoin plain) {
        Made table = tables.get(index);
        PlainJoin.Step step = plain.steps.get(Math.max(0, index - 1));
        int unmatched = index == 0 ? step.unmatchedLeft.size() : step.unmatchedRight.size();
        return TableResult.builder(table.name)
                .rows((long) table.joined.size() + table.filtered.size())
                .matched((long) table.joined.size() - unmatched)
                .unmatched(unmatched)
                .blankKeys(table.joined.stream()
                        .filter(row -> kind != JoinKind.CROSS && row.k().isEmpty())
                        .count())
                .passedOver(index == 0 ? 0 : step.passedOver)
                .multiplied(index == 0 ? step.multiplied : 0)
                .filtered(table.filtered.size())
                .skipped(table.skipped)
                .rejected(table.rejected.size());
    }

    private List<String> unmatchedLines(int table, PlainJoin plain) {
        if (table > 0) {
            return plain.steps.get(table - 1).unmatchedRight.stream()
                    .map(Input::line)
                    .sorted()
                    .toList();
        }
        List<String> lines = new ArrayList<>();
        for (int step = 0; step < plain.steps.size(); step++) {
            for (Input[] row : plain.steps.get(step).unmatchedLeft) {
                if (row[0] != null) {
                    lines.add(row[0].line() + (tables.size() > 2 ? "," + NAMES.get(step + 1) : ""));
                }
            }
        }
        return lines.stream().sorted().toList();
    }

    /** Sorted, and without the header. */
    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream()
                .skip(1)
                .sorted()
                .toList();
    }
}
