package dev.tenon.internal.planning.planner;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.RowIdValue;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotRun;
import dev.tenon.internal.plan.expression.SlotValue;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides where each part of an expression is computed. The largest parts that need one table become slots of that
 * table's rows, and are passed along through every step up to the one that uses them, so nothing is carried that is not
 * used. The rest is computed from each pair.
 */
final class Layouts {
    /** Fewer slots are passed on one by one, which the quickest writers need. */
    private static final int LEAST_RUN_SLOTS = 16;

    private final BoundJoin join;
    private final List<SlotList> scanned = new ArrayList<>();

    /** For each step but the last, what it passes on. */
    private final List<SlotList> carried = new ArrayList<>();

    /** What a row must hold, in the order of its slots. */
    private static final class SlotList {
        final Map<Expression, Integer> slots = new LinkedHashMap<>();

        int slotOf(Expression wanted) {
            Integer known = slots.putIfAbsent(wanted, slots.size());
            return known == null ? slots.size() - 1 : known;
        }
    }

    Layouts(BoundJoin join) {
        this.join = join;
        for (int table = 0; table < join.tables().size(); table++) {
            scanned.add(new SlotList());
            carried.add(new SlotList());
        }
    }

    /** The expression as a step computes it, from its left and right rows. */
    Expression place(int step, Expression expression) {
        return place(step, Constants.fold(expression), /* isGuarded= */ false);
    }

    Projection place(int step, Projection projection) {
        return projection.map(expression -> place(step, expression));
    }

    private Expression place(int step, Expression expression, boolean isGuarded) {
        BitSet tables = expression.tables();
        if (tables.isEmpty()) {
            return expression;
        }
        // Scans and earlier steps compute for every row, and so also where a guard would have kept it from failing.
        boolean mayGoAhead = !(isGuarded && expression.mayFail());
        int table = tables.nextSetBit(0);
        if (expression.operands().isEmpty()) {
            return fetch(step, table, expression, null);
        }
        if (mayGoAhead && tables.cardinality() == 1 && !isKnownLate(expression)) {
            Value whenAbsent = join.mayLack(table) ? Constants.withoutRowsUnlessFaulty(expression) : new Value();
            // What fails without its table's row is left to the pairs, of which none may lack it.
            if (whenAbsent != null) {
                return fetch(step, table, expression, whenAbsent.isNull() ? null : new Literal(whenAbsent));
            }
        }
        if (mayGoAhead && expression.operation() == Coalesce.FIRST_PRESENT) {
            return placeMergedKey(step, expression);
        }
        if (expression.operation() == Coalesce.FIRST_RUN) {
            return expression.mapOperands(run -> fetch(step, run.tables().nextSetBit(0), run, null));
        }
        List<Expression> operands = new ArrayList<>();
        for (Expression operand : expression.operands()) {
            operands.add(
                    place(step, operand, isGuarded || expression.operation().guards(operands.size())));
        }
        return new Expression(expression.operation(), operands, expression.type());
    }

    /** Each step merges its own table's column in, or a chain of outer joins would carry them all. */
    private Expression placeMergedKey(int step, Expression key) {
        List<Expression> sources = key.operands();
        Expression last = sources.get(sources.size() - 1);
        boolean endsHere = last.tables().get(step + 1);
        Expression earlier = endsHere ? Coalesce.FIRST_PRESENT.of(sources.subList(0, sources.size() - 1)) : key;
        Expression left = step == 0
                ? fetch(step, 0, earlier, null)
                : slotValue(Side.LEFT, carried.get(step - 1).slotOf(earlier), null, sources.get(0));
        return endsHere ? Coalesce.FIRST_PRESENT.of(List.of(left, fetch(step, step + 1, last, null))) : left;
    }

    private Expression fetch(int step, int table, Expression value, @Nullable Literal whenAbsent) {
        Side side = table == step + 1 ? Side.RIGHT : Side.LEFT;
        if (side == Side.LEFT && step > 0) {
            int slot = carried.get(step - 1).slotOf(value);
            return slotValue(side, slot, whenAbsent, value);
        }
        return value.operation() instanceof TableColumn column && column.column() == TableColumn.ROW_ID
                ? Expression.of(new RowIdValue(side), value.type())
                : slotValue(side, scanned.get(table).slotOf(value), whenAbsent, value);
    }

    private static Expression slotValue(Side side, int slot, @Nullable Literal whenAbsent, Expression value) {
        return Expression.of(new SlotValue(side, slot, whenAbsent, value.describe()), value.type());
    }

    /** Whether it reads what a row gets only after its scan: its id, once its place is proven, or a note from its step. */
    static boolean isKnownLate(Expression expression) {
        for (TableColumn column : expression.columns()) {
            if (column.column() <= TableColumn.ROW_ID) {
                return true;
            }
        }
        return false;
    }

    /** The cells that a step passes on. Call it once, when everything after the step has been placed. */
    List<Expression> carriedBy(int step) {
        List<Expression> cells = new ArrayList<>();
        List<Expression> run = new ArrayList<>();
        int runEnd = 0;
        for (Expression value : carried.set(step, new SlotList()).slots.keySet()) {
            BitSet tables = value.tables();
            boolean isPassedOn = step > 0 && tables.length() <= step + 1;
            int slot = isPassedOn ? carried.get(step - 1).slotOf(value) : -1;
            if (slot != runEnd) {
                endRun(run, runEnd, cells);
            }
            if (isPassedOn) {
                run.add(value);
                runEnd = slot + 1;
            } else {
                cells.add(
                        tables.cardinality() > 1
                                ? place(step, value, /* isGuarded= */ false)
                                : fetch(step, tables.nextSetBit(0), value, null));
            }
        }
        endRun(run, runEnd, cells);
        return List.copyOf(cells);
    }

    private static void endRun(List<Expression> run, int endSlot, List<Expression> cells) {
        int first = endSlot - run.size();
        if (run.size() >= LEAST_RUN_SLOTS) {
            cells.add(Expression.of(new SlotRun(first, run.size()), DataType.TEXT));
        } else {
            for (int index = 0; index < run.size(); index++) {
                cells.add(slotValue(Side.LEFT, first + index, null, run.get(index)));
            }
        }
        run.clear();
    }

    /** Final once everything has been placed. */
    List<Expression> scannedFrom(int table) {
        List<Expression> cells = new ArrayList<>(scanned.get(table).slots.keySet());
        cells.replaceAll(cell -> isKnownLate(cell) ? Literal.NULL : cell);
        return List.copyOf(cells);
    }

    /** The slot of a step's left rows that it may fill with a note, or {@link Matching#NO_SLOT}. */
    int slotOfNote(int step, int column) {
        SlotList left = step == 0 ? scanned.get(0) : carried.get(step - 1);
        return left.slots.getOrDefault(TableColumn.noted(column, "", "", DataType.TEXT), Matching.NO_SLOT);
    }
}
