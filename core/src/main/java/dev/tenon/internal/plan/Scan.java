package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The reading of one table.
 *
 * @param layout what is made of each row, from {@link TableColumn}s
 */
public record Scan(String name, Source source, Projection layout) implements Serializable {

    /** The numbers of the columns that it reads, and the constants of {@link TableColumn} that it needs. */
    public List<Integer> columnsRead() {
        List<Integer> columns = new ArrayList<>();
        for (Expression expression : layout.expressions()) {
            for (TableColumn column : expression.columns()) {
                columns.add(column.column());
            }
        }
        return columns;
    }

    /** If so, no stretch of a text file can be scanned before the lines above it are counted. */
    public boolean readsLineNumbers() {
        return columnsRead().contains(TableColumn.LINE_NUMBER);
    }
}
