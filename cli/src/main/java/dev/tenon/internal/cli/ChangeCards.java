package dev.tenon.internal.cli;

import dev.tenon.Changes;
import dev.tenon.JoinResult;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report's part on what a diff or an update changed. */
record ChangeCards(
        RowsCard rows,
        List<Notice> notices,
        boolean hasColumns,
        List<Bar> columns,
        String otherColumns,
        List<Grid> grids) {
    private static final int MOST_BARS = 25;
    private static final int MOST_GRID_COLUMNS = 12;

    record Notice(String table, String columns) {}

    /** Some rows, with a header. */
    record Grid(String title, String note, List<String> names, List<Line> lines) {}

    record Line(String style, List<Cell> cells) {}

    /** A changed cell has a text before and after, and any other only the second. */
    record Cell(boolean changed, String before, String text) {}

    static Optional<ChangeCards> of(JoinResult result) {
        return result.diff().or(result::update).map(changes -> of(changes, result));
    }

    private static ChangeCards of(Changes changes, JoinResult result) {
        long all = changes.same() + changes.changed() + changes.removed() + changes.added();
        List<Bar> parts = Stream.of(
                        new Bar("filtered", "same", changes.same(), all),
                        new Bar("unmatched", "changed", changes.changed(), all),
                        new Bar("removed", "removed", changes.removed(), all),
                        new Bar("added", "added", changes.added(), all))
                .filter(Bar::any)
                .toList();
        List<Notice> notices = Stream.of(
                        new Notice(result.tables().get(0).name(), Words.list(changes.onlyInOld())),
                        new Notice(result.tables().get(1).name(), Words.list(changes.onlyInNew())))
                .filter(notice -> !notice.columns().isEmpty())
                .toList();
        List<Bar> columns = ChangeSummary.mostChangedFirst(changes).stream()
                .limit(MOST_BARS)
                .map(column -> new Bar("unmatched", column.getKey(), column.getValue(), changes.changed()))
                .toList();
        int others = changes.columns().size() - columns.size();
        Changes.Examples examples = changes.examples();
        List<Grid> grids = Stream.of(
                        changed(changes),
                        whole("Removed", examples.removed(), changes.removed(), examples),
                        whole("Added", examples.added(), changes.added(), examples))
                .filter(grid -> !grid.lines().isEmpty())
                .toList();
        return new ChangeCards(
                new RowsCard(changes.isEmpty() ? "No difference" : "All rows", Words.count(all, "row"), "", parts),
                notices,
                !columns.isEmpty(),
                columns,
                others == 0 ? "" : Words.count(others, "other column"),
                grids);
    }

    private static Grid changed(Changes changes) {
        Changes.Examples examples = changes.examples();
        List<Integer> differing = examples.changed().stream()
                .flatMap(row -> row.differing().stream())
                .toList();
        List<Integer> shown = shown(examples, differing);
        List<Line> lines = examples.changed().stream()
                .map(row -> new Line(
                        "",
                        shown.stream().map(column -> cell(row, column, changes)).toList()))
                .toList();
        return grid("Changed", changes.changed(), examples, shown, lines);
    }

    private static Cell cell(Changes.ChangedRow row, int column, Changes changes) {
        boolean differs = row.differing().contains(column);
        boolean isNew =
                changes.onlyInNew().contains(changes.examples().columns().get(column));
        return new Cell(differs, row.before().get(column), (differs || isNew ? row.after() : row.before()).get(column));
    }

    private static Grid whole(String fate, List<List<String>> rows, long count, Changes.Examples examples) {
        List<Integer> shown = shown(examples, List.of());
        List<Line> lines = rows.stream()
                .map(row -> new Line(
                        fate.toLowerCase(Locale.ROOT) + "-row",
                        shown.stream()
                                .map(column -> new Cell(/* changed= */ false, "", row.get(column)))
                                .toList()))
                .toList();
        return grid(fate, count, examples, shown, lines);
    }

    /** Of a wide table: the keys, the columns that changed, and then the first. */
    private static List<Integer> shown(Changes.Examples examples, List<Integer> differing) {
        Stream<Integer> keys = examples.keys().stream().map(examples.columns()::indexOf);
        return Stream.of(
                        keys,
                        differing.stream(),
                        IntStream.range(0, examples.columns().size()).boxed())
                .flatMap(Function.identity())
                .distinct()
                .limit(MOST_GRID_COLUMNS)
                .sorted()
                .toList();
    }

    private static Grid grid(
            String fate, long count, Changes.Examples examples, List<Integer> shown, List<Line> lines) {
        int width = examples.columns().size();
        String note = (lines.size() < count
                        ? "the first " + lines.size() + " of " + Words.number(count)
                        : Words.number(count))
                + (shown.size() < width ? ", in " + shown.size() + " of " + Words.count(width, "column") : "");
        return new Grid(
                fate + " rows",
                note,
                shown.stream().map(examples.columns()::get).toList(),
                lines);
    }
}
