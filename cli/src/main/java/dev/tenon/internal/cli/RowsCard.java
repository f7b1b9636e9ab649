package dev.tenon.internal.cli;

import dev.tenon.StepResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report's bar of what became of the rows of one table or step. */
record RowsCard(String name, String rows, String notes, List<Bar> parts) {
    private static final String MULTIPLIED = "matched several times";

    static RowsCard ofTable(TableResult table) {
        long rows = table.rows();
        return of(
                table,
                new Bar("matched", once(table.multiplied()), table.matched() - table.multiplied(), rows),
                new Bar("multiplied", MULTIPLIED, table.multiplied(), rows),
                new Bar("unmatched", "unmatched", table.unmatched() - table.blankKeys() - table.passedOver(), rows),
                new Bar("passed-over", "unmatched and passed over", table.passedOver(), rows),
                new Bar("blank", "unmatched with a blank key", table.blankKeys(), rows),
                new Bar("filtered", "filtered", table.filtered(), rows));
    }

    /** In a query over one table, rows are neither matched nor unmatched. */
    static RowsCard ofLoneTable(TableResult table) {
        return of(
                table,
                new Bar("matched", "kept", table.rows() - table.filtered(), table.rows()),
                new Bar("filtered", "filtered", table.filtered(), table.rows()));
    }

    static RowsCard ofStep(int number, StepResult step) {
        return new RowsCard(
                "Step " + number + ", with " + step.table(),
                Words.count(step.rows(), "row") + " reached it",
                "",
                withRows(
                        new Bar("matched", once(step.multiplied()), step.matched() - step.multiplied(), step.rows()),
                        new Bar("multiplied", MULTIPLIED, step.multiplied(), step.rows()),
                        new Bar("unmatched", "unmatched", step.unmatched(), step.rows())));
    }

    private static RowsCard of(TableResult table, Bar... parts) {
        String notes = Stream.of(
                        Map.entry("padded", table.padded()),
                        Map.entry("skipped", table.skipped()),
                        Map.entry("rejected", table.rejected()))
                .filter(note -> note.getValue() > 0)
                .map(note -> "; " + Words.number(note.getValue()) + " " + note.getKey())
                .collect(Collectors.joining());
        return new RowsCard(
                table.name(), Words.count(table.rows(), "row"), "Read as: " + table.reading() + notes, withRows(parts));
    }

    private static String once(long multiplied) {
        return multiplied == 0 ? "matched" : "matched once";
    }

    private static List<Bar> withRows(Bar... parts) {
        return Stream.of(parts).filter(Bar::any).toList();
    }
}
