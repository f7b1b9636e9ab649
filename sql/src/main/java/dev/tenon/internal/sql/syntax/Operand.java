package dev.tenon.internal.sql.syntax;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.plan.Constant;
import java.util.List;
import java.util.StringJoiner;

/** The first of some columns that is not null, and else a literal. That covers a column, a literal and COALESCE. */
public record Operand(List<ColumnName> columns, Constant fallback) {
    public static Operand of(ColumnName column) {
        return new Operand(List.of(column), Constant.NULL);
    }

    static Operand of(Constant literal) {
        return new Operand(List.of(), literal);
    }

    public boolean isLiteral() {
        return columns.isEmpty();
    }

    public boolean isLiteralOf(int kind) {
        return isLiteral() && fallback.kind() == kind;
    }

    public String describe() {
        StringJoiner choices = new StringJoiner(", ");
        for (ColumnName column : columns) {
            choices.add(column.describe());
        }
        if (fallback.kind() == Kind.NULL) {
            return isLiteral() ? "null" : columns.size() == 1 ? choices.toString() : "coalesce(" + choices + ")";
        }
        String literal =
                fallback.kind() == Kind.TEXT ? "'" + fallback.text().replace("'", "''") + "'" : fallback.text();
        return isLiteral() ? literal : "coalesce(" + choices.add(literal) + ")";
    }
}
