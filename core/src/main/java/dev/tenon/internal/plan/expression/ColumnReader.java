package dev.tenon.internal.plan.expression;

/** A leaf that gives a column's values as they are, so that an error can name the column. */
public interface ColumnReader extends Operation {
    /** Its name, or its position if it has none. */
    String columnName();
}
