package dev.tenon.internal.planning.bind;

import dev.tenon.internal.format.header.Wanted;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an option says in one place: a column, or if the text names none, an expression.
 *
 * @param ref the text as a column, which for an expression serves only its errors
 */
record Operand(ColumnRef ref, @Nullable ExpressionText expression) {
    /** Tells columns from expressions, given the names that the tables have or seem to have. */
    record Reader(TableNames tables, Predicate<String> hasName) {
        Operand read(String text) {
            ColumnRef ref = ColumnRef.parse(text, tables);
            return new Operand(ref, isColumn(text) ? null : new ExpressionText(ref.text(), tables));
        }

        boolean isColumn(String typed) {
            String text = typed.strip();
            String name = ColumnRef.withoutTable(text, tables);
            return name.equals("*")
                    || !ExpressionText.mayBeOne(name)
                    || hasName.test(text)
                    || hasName.test(ColumnRef.unquote(name));
        }

        List<OptionItems.Item> split(List<String> options) {
            return OptionItems.split(options, this::isColumn);
        }
    }

    boolean isColumn() {
        return expression == null;
    }

    /** The last table that it names, or -1. */
    int table() {
        return expression == null ? ref.table() : expression.lastTable();
    }

    boolean isQualified() {
        return table() >= 0;
    }

    /** Tells each table how this may refer to it. */
    void noteIn(List<Wanted> tables) {
        if (expression == null) {
            ref.noteIn(tables);
        } else {
            expression.noteIn(tables);
        }
    }
}
