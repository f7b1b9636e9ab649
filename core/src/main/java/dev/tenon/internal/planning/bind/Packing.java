package dev.tenon.internal.planning.bind;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.plan.expression.Unpack;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Has the rows of two tables travel as a few runs of delimited text. For the usual row a scan copies those as they stand,
 * and its columns are read again only if it turns out to matter.
 *
 * @param runs for each table, all its columns in order
 */
public record Packing(Dialect dialect, List<List<Expression>> runs) {
    /** The same expression, computed from the runs by the step and not ahead by a scan. */
    public Expression deferred(Expression expression) {
        BitSet tables = expression.tables();
        if (tables.isEmpty()) {
            return expression;
        }
        return tables.cardinality() == 1
                ? unpacking(tables.nextSetBit(0), expression)
                : expression.mapOperands(this::deferred);
    }

    /** A cell that becomes a slot for each of {@link #columnsOf} the table. */
    public Expression allColumns(int table) {
        return unpacking(table, null);
    }

    public List<Expression> columnsOf(int table) {
        List<Expression> columns = new ArrayList<>();
        for (Expression run : runs.get(table)) {
            columns.addAll(run.operands());
        }
        return columns;
    }

    private Expression unpacking(int table, @Nullable Expression value) {
        List<Expression> columns = columnsOf(table);
        List<Expression> operands = new ArrayList<>(runs.get(table));
        operands.add(0, TableColumn.rowId(table, columns.get(0).columns().get(0).tableName()));
        return new Expression(
                new Unpack(dialect, columns.size(), value), operands, value == null ? DataType.TEXT : value.type());
    }
}
