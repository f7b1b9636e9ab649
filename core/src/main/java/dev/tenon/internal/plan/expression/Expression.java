package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.words.Words;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A typed value that is computed from rows. A binder's leaves are {@link TableColumn}s. The planner moves each part that
 * needs only one table into that table's scan, and leaves a {@link SlotValue} in its place.
 */
public record Expression(Operation operation, List<Expression> operands, DataType type) implements Serializable {
    public Expression {
        operands = List.copyOf(operands);
    }

    public static Expression of(Operation operation, DataType type, Expression... operands) {
        return new Expression(operation, List.of(operands), type);
    }

    /** An evaluator for one thread. */
    public Evaluator newEvaluator() {
        return operation.newEvaluator(operands);
    }

    public static Evaluator[] newEvaluators(List<Expression> expressions) {
        Evaluator[] evaluators = new Evaluator[expressions.size()];
        for (int index = 0; index < evaluators.length; index++) {
            evaluators[index] = expressions.get(index).newEvaluator();
        }
        return evaluators;
    }

    public Expression operand(int index) {
        return operands.get(index);
    }

    /** Whether it is a choice, which may give this operand's value as it is. */
    public boolean mayGive(int operand) {
        return operation.mayGive(operand, operands.size());
    }

    /** The same node over changed operands. */
    public Expression mapOperands(UnaryOperator<Expression> change) {
        List<Expression> changed = new ArrayList<>();
        for (Expression operand : operands) {
            changed.add(change.apply(operand));
        }
        return new Expression(operation, changed, type);
    }

    /** The same tree with changed leaves. */
    public Expression mapLeaves(UnaryOperator<Expression> change) {
        return operands.isEmpty() ? change.apply(this) : mapOperands(operand -> operand.mapLeaves(change));
    }

    /** The columns that it reads, from left to right. */
    public List<TableColumn> columns() {
        List<TableColumn> columns = new ArrayList<>();
        addColumns(columns);
        return columns;
    }

    private void addColumns(List<TableColumn> columns) {
        if (operation instanceof TableColumn column) {
            columns.add(column);
        }
        for (Expression operand : operands) {
            operand.addColumns(columns);
        }
    }

    /** The numbers of the tables that it reads. */
    public BitSet tables() {
        BitSet tables = new BitSet();
        for (TableColumn column : columns()) {
            tables.set(column.table());
        }
        return tables;
    }

    /** How its text spells numbers and times: as that of its first column does. */
    public Notation notation() {
        List<TableColumn> columns = columns();
        return columns.isEmpty() ? Notation.STANDARD : columns.get(0).notation();
    }

    public boolean mayFail() {
        boolean mayFail = operation.mayFail();
        for (Expression operand : operands) {
            mayFail |= operand.mayFail();
        }
        return mayFail;
    }

    /** As the user could have written it. */
    public String describe() {
        List<String> described = new ArrayList<>();
        for (Expression operand : operands) {
            described.add(operand.describe());
        }
        return operation.describe(described);
    }

    /** Says where a value that this expression gave was at fault. */
    public BadRowException blame(BadRowException fault) {
        String subject = operation instanceof ColumnReader reader ? "column " + reader.columnName() : describe();
        return new BadRowException("in " + Words.printable(subject) + ", " + fault.reason());
    }

    // Written out, and with the operation last, because the first use of a record's own equals takes tens of
    // milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Expression that
                && operation.getClass() == that.operation.getClass()
                && operands.equals(that.operands)
                && operation.equals(that.operation);
    }

    @Override
    public int hashCode() {
        return operation instanceof TableColumn column
                ? column.hashCode()
                : 31 * operands.hashCode() + operation.getClass().getName().hashCode();
    }
}
