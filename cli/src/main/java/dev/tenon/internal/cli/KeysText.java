package dev.tenon.internal.cli;

import dev.tenon.FoundKeys;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.DisplayWidth;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code tenon keys} prints. */
final class KeysText {
    private static final int EXAMPLE_CHARACTERS = 24;
    private static final double FEW_REPEATS = 0.95;
    private static final long SHARE_STEPS = 1_000_000;

    private KeysText() {}

    /** A line for each key, which starts with its options. */
    static String ofKeys(FoundKeys found) {
        List<List<String>> lines = new ArrayList<>();
        for (FoundKeys.Key key : found.keys()) {
            lines.add(List.of(
                    key.options(),
                    "# " + sideOf(found.tables().get(0), key.left()),
                    sideOf(found.tables().get(1), key.right()),
                    key.doubt().isEmpty() ? "" : "check it: " + key.doubt()));
        }
        return aligned(lines);
    }

    private static String sideOf(FoundKeys.SampledTable table, FoundKeys.Side side) {
        return table.name() + ": " + percent(side.matchedShare()) + " match, "
                + (side.unique() ? "unique" : side.uniqueness() >= FEW_REPEATS ? "a few repeat" : "repeats");
    }

    private static String percent(double share) {
        return Words.percent(Math.round(share * SHARE_STEPS), SHARE_STEPS);
    }

    /** What was read, and how sure the lines are. */
    static String notes(FoundKeys found) {
        List<String> notes = new ArrayList<>();
        found.tables().forEach(table -> notes.addAll(readingOf(table)));
        if (found.scanned()) {
            notes.add("These keys were then measured over both whole tables, on a sample of their values.");
        } else if (!found.keys().isEmpty() && found.tables().stream().anyMatch(table -> table.share() != 1)) {
            notes.add("The figures are rough estimates from those samples.");
        }
        if (found.keys().isEmpty()) {
            notes.add("No likely key was found. tenon keys with one table shows its columns.");
        }
        if (!found.counters().isEmpty()) {
            notes.add("Left out, since two unrelated counters would overlap as much: " + Words.list(found.counters()));
        }
        return linesOf(notes);
    }

    private static List<String> readingOf(FoundKeys.SampledTable table) {
        String rows = Words.count(table.rows(), "row");
        String extent = table.share() == 1
                ? (table.rows() > 1 ? "all " : "") + rows
                : "a sample of " + rows
                        + (Double.isNaN(table.share())
                                ? ""
                                : ", of about " + Words.number(Words.roughly(table.rows() / table.share())));
        String read = "read " + table.name() + ": " + table.reading() + "; " + extent;
        return table.badRows() == 0
                ? List.of(read)
                : List.of(
                        read,
                        "Passed over " + Words.count(table.badRows(), "bad row") + " of " + table.name()
                                + ". If titles stand above its header, add "
                                + new Advice(table.name()).option("--skip", "N"));
    }

    static String ofTable(FoundKeys.SampledTable table) {
        List<List<String>> lines = new ArrayList<>(List.of(List.of("column", "type", "blank", "distinct", "examples")));
        for (FoundKeys.SampledColumn column : table.columns()) {
            boolean isUnique = column.distinct() > 0 && column.distinct() + column.blanks() == table.rows();
            lines.add(List.of(
                    column.name(),
                    column.type(),
                    Words.percent(column.blanks(), table.rows()),
                    isUnique ? "unique" : Words.number(column.distinct()),
                    column.examples().stream().map(KeysText::brief).collect(Collectors.joining(" | "))));
        }
        return linesOf(readingOf(table)) + "\n" + aligned(lines);
    }

    private static String brief(String text) {
        boolean isLong = text.codePointCount(0, text.length()) > EXAMPLE_CHARACTERS;
        return isLong ? text.substring(0, text.offsetByCodePoints(0, EXAMPLE_CHARACTERS - 3)) + "..." : text;
    }

    private static String linesOf(List<String> lines) {
        return lines.stream().map(line -> Words.printable(line) + "\n").collect(Collectors.joining());
    }

    private static String aligned(List<List<String>> lines) {
        int[] widths = new int[lines.isEmpty() ? 0 : lines.get(0).size()];
        for (List<String> line : lines) {
            Arrays.setAll(widths, cell -> Math.max(widths[cell], DisplayWidth.of(Words.printable(line.get(cell)))));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            StringBuilder cells = new StringBuilder();
            for (int cell = 0; cell < widths.length; cell++) {
                String shown = Words.printable(line.get(cell));
                cells.append(shown).append(" ".repeat(widths[cell] - DisplayWidth.of(shown) + 2));
            }
            text.append(cells.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
