package dev.tenon.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.DisplayWidth;
import dev.tenon.internal.words.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The few lines that say what became of every row. */
final class Summary {
    private static final int MOST_NAMES_IN_A_LINE = 4;

    private final Paint paint;

    Summary(Paint paint) {
        this.paint = paint;
    }

    /** @param path null for standard output */
    String ofFinished(JoinResult result, @Nullable String path, Duration elapsed) {
        JoinResult.Execution execution = result.execution();
        String wrote = "wrote " + paint.bold(Words.count(result.rowsWritten(), "row"))
                + (path == null || path.equals("-") ? "" : " to " + Words.printable(path))
                + " in " + seconds(elapsed)
                + (execution.spilledBytes() > 0 ? ", spilling " + Words.bytes(execution.spilledBytes()) : "")
                + (result.complete() ? "" : "; LIMIT stopped the join, so the counts are partial");
        return counts(result) + wrote + "\n" + hints(result);
    }

    /** For a join that ran to its end and then failed a check. */
    String ofUnpublished(JoinResult result) {
        return counts(result) + hints(result);
    }

    static String seconds(Duration elapsed) {
        long tenths = Math.max(1, (elapsed.toMillis() + 50) / 100);
        return tenths / 10 + "." + tenths % 10 + " s";
    }

    private String counts(JoinResult result) {
        StringBuilder text = new StringBuilder(readings(result.tables()));
        List<String[]> rows = new ArrayList<>();
        int[] widths = new int[5];
        for (TableResult table : result.tables()) {
            String[] cells = {
                Words.printable(table.name()),
                Words.number(table.rows()),
                Words.number(table.matched()),
                "(" + Words.percent(table.matched(), table.rows() - table.filtered()) + ")",
                Words.number(table.unmatched())
            };
            for (int cell = 0; cell < cells.length; cell++) {
                widths[cell] = Math.max(widths[cell], DisplayWidth.of(cells[cell]));
            }
            rows.add(cells);
        }
        for (int index = 0; index < rows.size(); index++) {
            text.append(line(result.tables().get(index), rows.get(index), widths))
                    .append('\n');
        }
        JoinResult.Execution execution = result.execution();
        if (execution.engine() != Engine.LOCAL) {
            String reason = execution.reason().isEmpty() ? "" : ": " + Words.printable(execution.reason());
            text.append(paint.faint("ran on Hadoop, " + execution.strategy() + reason))
                    .append('\n');
        }
        return text.toString();
    }

    private String line(TableResult table, String[] cells, int[] widths) {
        String unmatched = cells[4] + " unmatched";
        return paint.bold(cells[0]) + padding(cells, widths, 0) + "  "
                + padding(cells, widths, 1) + cells[1] + (table.rows() == 1 ? " row    " : " rows   ")
                + padding(cells, widths, 2) + paint.green(cells[2] + " matched") + " " + cells[3]
                + padding(cells, widths, 3) + "  "
                + padding(cells, widths, 4) + (table.unmatched() > 0 ? paint.yellow(unmatched) : unmatched)
                + note(", ", table.blankKeys(), " of them blank")
                + note("; ", table.filtered(), " filtered")
                + note("; ", table.padded(), " padded")
                + note("; ", table.skipped(), " skipped")
                + (table.rejected() > 0 ? "; " + paint.red(Words.number(table.rejected()) + " rejected") : "");
    }

    private static String padding(String[] cells, int[] widths, int cell) {
        return " ".repeat(widths[cell] - DisplayWidth.of(cells[cell]));
    }

    private static String note(String before, long count, String what) {
        return count == 0 ? "" : before + Words.number(count) + what;
    }

    /** Tables that were read alike share a line. */
    private String readings(List<TableResult> tables) {
        Map<String, List<String>> namesByReading = new LinkedHashMap<>();
        for (TableResult table : tables) {
            namesByReading.putIfAbsent(table.reading(), new ArrayList<>());
            requireNonNull(namesByReading.get(table.reading())).add(table.name());
        }
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, List<String>> reading : namesByReading.entrySet()) {
            List<String> names = reading.getValue();
            String subject =
                    names.size() > MOST_NAMES_IN_A_LINE ? Words.count(names.size(), "table") : String.join(", ", names);
            text.append(paint.faint(Words.printable("read " + subject + ": " + reading.getKey())))
                    .append('\n');
        }
        return text.toString();
    }

    private String hints(JoinResult result) {
        StringBuilder text = new StringBuilder();
        for (Hint hint : result.hints()) {
            text.append(paint.yellow("hint:"))
                    .append(' ')
                    .append(Words.printable(hint.message()))
                    .append('\n');
        }
        return text.toString();
    }
}
