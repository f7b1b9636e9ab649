package dev.tenon.internal.cli;

import dev.tenon.Engine;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.LooseMatches;
import dev.tenon.StepResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.DisplayWidth;
import dev.tenon.internal.words.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The few lines that say what became of every row. */
final class Summary {
    private static final int MOST_NAMES_IN_A_LINE = 4;

    private final Paint paint;

    /** The parts of a table's line that stand under those of the other tables. */
    private enum Cell {
        NAME,
        ROWS,
        MATCHED,
        SHARE,
        UNMATCHED;

        String of(TableResult table) {
            return switch (this) {
                case NAME -> Words.printable(table.name());
                case ROWS -> Words.number(table.rows());
                case MATCHED -> Words.number(table.matched());
                case SHARE -> "(" + Words.percent(table.matched(), table.rows() - table.filtered()) + ")";
                case UNMATCHED -> Words.number(table.unmatched());
            };
        }

        String padding(TableResult table, List<TableResult> all) {
            int widest = 0;
            for (TableResult other : all) {
                widest = Math.max(widest, DisplayWidth.of(of(other)));
            }
            return " ".repeat(widest - DisplayWidth.of(of(table)));
        }
    }

    Summary(Paint paint) {
        this.paint = paint;
    }

    /** @param path null for standard output */
    String ofFinished(JoinResult result, @Nullable String path) {
        String wrote = "wrote " + paint.bold(Words.count(result.rowsWritten(), "row"))
                + (path == null || path.equals("-") ? "" : " to " + Words.printable(path))
                + " in " + seconds(result.elapsed())
                + spilling(result.execution())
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

    static String spilling(JoinResult.Execution execution) {
        return execution.spilledBytes() > 0 ? ", spilling " + Words.bytes(execution.spilledBytes()) : "";
    }

    private String counts(JoinResult result) {
        StringBuilder text = new StringBuilder(readings(result.tables()));
        List<StepResult> steps = result.steps();
        for (TableResult table : result.tables()) {
            text.append(steps.isEmpty() ? loneLine(table) : line(table, result.tables()))
                    .append('\n');
        }
        // The first step has the first table's counts. A later one that loses or adds no row says nothing new.
        for (int step = 1; step < steps.size(); step++) {
            if (steps.get(step).unmatched() > 0 || steps.get(step).multiplied() > 0) {
                text.append(line(step + 1, steps.get(step))).append('\n');
            }
        }
        for (StepResult step : steps) {
            text.append(matching(step, steps.size() > 1 ? " with " + Words.printable(step.table()) : ""));
        }
        text.append(ChangeSummary.of(result, paint));
        if (result.filteredAfterJoin() > 0) {
            text.append(Words.count(result.filteredAfterJoin(), "row")).append(" filtered after the join\n");
        }
        JoinResult.Execution execution = result.execution();
        if (execution.engine() != Engine.LOCAL) {
            String reason = execution.reason().isEmpty() ? "" : ": " + Words.printable(execution.reason());
            text.append(paint.faint("ran on " + clusterOf(execution) + ", " + execution.strategy() + reason))
                    .append('\n');
        }
        return text.toString();
    }

    static String clusterOf(JoinResult.Execution execution) {
        return execution.engine() == Engine.SPARK ? "Spark" : "Hadoop";
    }

    private String line(TableResult table, List<TableResult> all) {
        return paint.bold(Cell.NAME.of(table)) + Cell.NAME.padding(table, all) + "  "
                + Cell.ROWS.padding(table, all) + Cell.ROWS.of(table) + (table.rows() == 1 ? " row    " : " rows   ")
                + Cell.MATCHED.padding(table, all) + paint.green(Cell.MATCHED.of(table) + " matched") + " "
                + Cell.SHARE.of(table) + Cell.SHARE.padding(table, all) + "  "
                + Cell.UNMATCHED.padding(table, all) + unmatched(table.unmatched())
                + note(", ", table.blankKeys(), " of them blank")
                + note(", ", table.passedOver(), " of them passed over")
                + note("; ", table.multiplied(), " multiplied")
                + scanNotes(table);
    }

    private String line(int number, StepResult step) {
        return "step " + number + ", with " + Words.printable(step.table()) + ": " + Words.count(step.rows(), "row")
                + ", "
                + paint.green(Words.number(step.matched()) + " matched")
                + " (" + Words.percent(step.matched(), step.rows()) + "), " + unmatched(step.unmatched())
                + note("; ", step.multiplied(), " multiplied");
    }

    private static String matching(StepResult step, String withTable) {
        StringJoiner sets = new StringJoiner("; ", "matched ", "\n").setEmptyValue("");
        for (StepResult.KeySet set : step.keySets()) {
            sets.add(Words.number(set.matched()) + " on " + Words.printable(set.keys()));
        }
        LooseMatches loose = step.looseMatches().orElse(null);
        if (loose == null || loose.weakest().isEmpty()) {
            return sets.toString();
        }
        LooseMatches.Pair pair = loose.weakest().get(0);
        String key = pair.key().isEmpty() ? "" : Words.quoted(pair.key()) + ": ";
        return sets
                + (loose.measure().equals("score")
                        ? "the weakest match" + withTable + " scores " + pair.amount() + " (" + key
                                + Words.quoted(pair.left()) + " took " + Words.quoted(pair.right())
                        : "the furthest match" + withTable + " is " + pair.amount() + " away (" + key + pair.left()
                                + " took " + pair.right())
                + ")\n";
    }

    /** In a query over one table, rows are neither matched nor unmatched. */
    private String loneLine(TableResult table) {
        return paint.bold(Cell.NAME.of(table)) + "  " + Words.count(table.rows(), "row") + scanNotes(table);
    }

    private String unmatched(long rows) {
        String text = Words.number(rows) + " unmatched";
        return rows > 0 ? paint.yellow(text) : text;
    }

    private String scanNotes(TableResult table) {
        return note("; ", table.filtered(), " filtered")
                + note("; ", table.padded(), " padded")
                + note("; ", table.skipped(), " skipped")
                + (table.rejected() > 0 ? "; " + paint.red(Words.number(table.rejected()) + " rejected") : "");
    }

    private static String note(String before, long count, String what) {
        return count == 0 ? "" : before + Words.number(count) + what;
    }

    /** Tables that were read alike share a line. */
    private String readings(List<TableResult> tables) {
        Map<String, List<String>> namesByReading = new LinkedHashMap<>();
        for (TableResult table : tables) {
            namesByReading
                    .computeIfAbsent(table.reading(), first -> new ArrayList<>())
                    .add(table.name());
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
