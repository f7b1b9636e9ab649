package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.words.Advice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of one of the join's tables. Its evaluator takes a left row that has a field for each column of that table.
 *
 * @param column from 0, or one of the constants for what a scan knows of a row beside its values
 */
public record TableColumn(int table, int column, String tableName, String columnName, Notation notation, Advice advice)
        implements ColumnReader {
    public static final int FILE_NAME = -1;
    public static final int LINE_NUMBER = -2;

    /** The row's {@link RowId}, as bytes that sort in the order of the input. */
    public static final int ROW_ID = -3;

    /** Of the first table: the name of the set of keys that the row was last tried by. Its step fills it in. */
    public static final int ROUND = -4;

    /** The same for the score of its fuzzy match. */
    public static final int SCORE = -5;

    /** A column that the first table's step fills in. */
    public static Expression noted(int column, String tableName, String name, DataType type) {
        return Expression.of(new TableColumn(0, column, tableName, name, Notation.STANDARD, Advice.ANY_TABLE), type);
    }

    public static Expression fileName(int table, String tableName) {
        return Expression.of(
                new TableColumn(table, FILE_NAME, tableName, "filename", Notation.STANDARD, Advice.ANY_TABLE),
                DataType.TEXT);
    }

    public static Expression lineNumber(int table, String tableName) {
        return Expression.of(
                new TableColumn(table, LINE_NUMBER, tableName, "line_number", Notation.STANDARD, Advice.ANY_TABLE),
                DataType.of(DataType.Base.INT));
    }

    public static Expression rowId(int table, String tableName) {
        return Expression.of(
                new TableColumn(table, ROW_ID, tableName, "row_id", Notation.STANDARD, Advice.ANY_TABLE),
                DataType.TEXT);
    }

    /** The same column, once its table has another place in the join. */
    /** The same expression over the same columns of another table. */
    public static Expression movedTo(int table, Expression expression) {
        return expression.mapLeaves(leaf -> leaf.operation() instanceof TableColumn column
                ? Expression.of(column.withTable(table), leaf.type())
                : leaf);
    }

    public TableColumn withTable(int number) {
        return new TableColumn(number, column, tableName, columnName, notation, advice);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Value value = new Value();
        return (left, right) -> {
            if (column >= 0) {
                left.read(column, value);
            }
            return value;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return column < 0 ? columnName + "(" + tableName + ")" : tableName + "." + columnName;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableColumn that && that.table == table && that.column == column;
    }

    @Override
    public int hashCode() {
        return table * 8_191 + column;
    }
}
