package dev.tenon.internal.cli;

import dev.tenon.Changes;
import dev.tenon.JoinResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** The lines of the summary that a diff or an update adds. */
final class ChangeSummary {
    private static final int MOST_COLUMNS = 10;

    private ChangeSummary() {}

    /** Empty for a join. */
    static String of(JoinResult result, Paint paint) {
        Changes changes = result.diff().or(result::update).orElse(null);
        if (changes == null) {
            return "";
        }
        boolean isDiff = result.diff().isPresent();
        String rows = Words.number(changes.same()) + " same, "
                + count(changes.changed(), "changed", paint::yellow) + ", "
                + (isDiff ? count(changes.removed(), "removed", paint::red) + ", " : "")
                + count(changes.added(), "added", paint::green) + "\n";
        return rows
                + columns(changes)
                + onlyIn(result.tables().get(0), changes.onlyInOld())
                + onlyIn(result.tables().get(1), changes.onlyInNew());
    }

    private static String count(long rows, String fate, UnaryOperator<String> colour) {
        String text = Words.number(rows) + " " + fate;
        return rows == 0 ? text : colour.apply(text);
    }

    static List<Map.Entry<String, Long>> mostChangedFirst(Changes changes) {
        List<Map.Entry<String, Long>> columns =
                new ArrayList<>(changes.columns().entrySet());
        columns.sort(Map.Entry.<String, Long>comparingByValue().reversed());
        return columns;
    }

    private static String columns(Changes changes) {
        List<Map.Entry<String, Long>> columns = mostChangedFirst(changes);
        int others = columns.size() - MOST_COLUMNS;
        String end = others > 0 ? ", and more in " + Words.count(others, "other column") : "";
        StringJoiner line = new StringJoiner(", ", "changed cells: ", end + "\n").setEmptyValue("");
        for (Map.Entry<String, Long> column : columns.subList(0, Math.min(columns.size(), MOST_COLUMNS))) {
            line.add(Words.number(column.getValue()) + " in " + Words.printable(column.getKey()));
        }
        return line.toString();
    }

    private static String onlyIn(TableResult table, List<String> columns) {
        return columns.isEmpty()
                ? ""
                : (columns.size() == 1 ? "a column" : "columns") + " only in " + Words.printable(table.name())
                        + ", and not compared: " + Words.list(columns) + "\n";
    }
}
