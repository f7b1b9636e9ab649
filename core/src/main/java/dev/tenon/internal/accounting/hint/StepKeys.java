package dev.tenon.internal.accounting.hint;

import dev.tenon.JoinKind;
import dev.tenon.Match;
import dev.tenon.internal.accounting.report.StepSamples;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One step's key as the user gave it, with what the join counted and sampled. */
record StepKeys(Request request, BoundJoin join, int index, List<KeyPart> parts, StepTally tally, StepSamples samples) {
    static StepKeys of(Request request, BoundJoin join, int index, List<String> tableNames, TaskReport report) {
        List<KeyPart> parts = new ArrayList<>();
        for (KeyPair pair : join.steps().get(index).keys()) {
            parts.add(KeyPart.of(pair, tableNames));
        }
        return new StepKeys(request, join, index, parts, report.step(index), report.samples(index));
    }

    BoundJoin.Step step() {
        return join.steps().get(index);
    }

    int rightTable() {
        return index + 1;
    }

    String name(Side side) {
        return side == Side.LEFT
                ? parts.get(0).left().firstColumn().tableName()
                : join.tables().get(rightTable()).name();
    }

    /** How many rows of a table may be read again: a number that is small beside what the join has read. */
    long rereadRows() {
        return StepSamples.SEARCHED_ROWS
                + (tally.leftMatchedRows() + tally.leftUnmatchedRows()) / StepSamples.EASED_SHARE;
    }

    /** Whether a row that finds no partner is written anywhere, and so must not be set aside. */
    boolean keepsUnmatchedRows() {
        boolean keeps = !request.unmatched.isEmpty();
        for (BoundJoin.Step step : join.steps()) {
            keeps |= step.kind() != JoinKind.INNER && step.kind() != JoinKind.SEMI;
        }
        return keeps;
    }

    /** Whether a bare {@code --match} would govern this key and nothing else. */
    boolean takesBareRule() {
        boolean takes =
                join.steps().size() == 1 && parts.size() == 1 && step().condition() == null && join.filter() == null;
        for (BoundJoin.Table table : join.tables()) {
            takes &= table.filter() == null;
        }
        for (Request.Given<Match> given : request.matches) {
            takes &= given.subject() == null;
        }
        return takes;
    }

    /** Whether a part can be given a rule of its own. A rule names a column, and follows it into every key. */
    boolean takesRule(int part) {
        List<TableColumn> columns = parts.get(part).right().value().columns();
        TableColumn column = columns.get(0);
        boolean isOwn = column.column() >= 0 && Collections.frequency(columns, column) == columns.size();
        for (int other = 0; other < parts.size(); other++) {
            isOwn &=
                    other == part || !parts.get(other).right().value().columns().contains(column);
        }
        return isOwn || takesBareRule();
    }
}
