package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.KeyPair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes keys as the user would have to type them, with the cuts of some mends round those of one step. */
record KeyWriter(StepKeys keys, List<Mend> mends) {
    private static final String KEYWORDS =
            " all and as between case collate distinct distinctrow else end escape except exists false fetch for from group having ilike in"
                    + " intersect interval into is isnull join lateral like limit natural not notnull null offset on or qualify regexp rlike select"
                    + " straight_join symmetric tablesample then true union using when where with xor ";

    /** The keys of every step, as {@code --on} takes them. */
    String allKeys() {
        StringJoiner all = new StringJoiner(",");
        List<BoundJoin.Step> steps = keys.join().steps();
        for (int step = 0; step < steps.size(); step++) {
            for (int part = 0; part < steps.get(step).keys().size(); part++) {
                all.add(equality(
                        steps.get(step).keys().get(part), step == keys.index() ? mends.get(part) : Mend.NONE, "="));
            }
        }
        return all.toString();
    }

    /** One part of the step's key, as {@code --on} takes it. */
    String key(int part) {
        KeyPair pair = keys.step().keys().get(part);
        String left = side(pair.left(), null);
        return left.equals(side(pair.right(), null)) ? left : equality(pair, Mend.NONE, "=");
    }

    /** The step's keys, as a query has them. */
    String condition() {
        StringJoiner all = new StringJoiner(" AND ");
        for (int part = 0; part < mends.size(); part++) {
            all.add(equality(keys.step().keys().get(part), mends.get(part), " = "));
        }
        return all.toString();
    }

    private String equality(KeyPair pair, Mend mend, String sign) {
        return side(pair.left(), mend.left().cut) + sign + side(pair.right(), mend.right().cut);
    }

    private String side(Expression encoded, @Nullable Cut cut) {
        String text = write(KeySide.unencoded(encoded));
        return cut == null ? text : cut.around(text);
    }

    private String write(Expression value) {
        if (value.operation() instanceof TableColumn column && column.column() >= 0) {
            boolean qualifies =
                    keys.request().query != null || keys.join().steps().size() > 1 || !hasOwnName(column);
            return (qualifies ? identifier(column.tableName()) + "." : "")
                    + (hasOwnName(column) ? identifier(column.columnName()) : "" + (column.column() + 1));
        }
        List<String> operands = new ArrayList<>();
        for (Expression operand : value.operands()) {
            operands.add(write(operand));
        }
        return value.operation().describe(operands);
    }

    /** The right column of a part, as {@code --match} takes it. */
    String ruleSubject(int part) {
        TableColumn column = keys.parts().get(part).right().firstColumn();
        if (!hasOwnName(column)) {
            return column.tableName() + "." + (column.column() + 1);
        }
        // A bare name is that column in every table.
        boolean qualifies = keys.join().steps().size() > 1;
        for (int other = 0; other < mends.size(); other++) {
            for (TableColumn left : keys.parts().get(other).left().value().columns()) {
                qualifies |= other != part && left.columnName().equalsIgnoreCase(column.columnName());
            }
        }
        return (qualifies ? column.tableName() + "." : "") + ColumnRef.quote(column.columnName());
    }

    private boolean hasOwnName(TableColumn column) {
        Source source = keys.join().tables().get(column.table()).source();
        return source.named()
                && !column.columnName().isEmpty()
                && Collections.frequency(Column.namesOf(source.columns()), column.columnName()) == 1;
    }

    private static String identifier(String name) {
        boolean isWord = name.matches("[A-Za-z_]\\w*") && !KEYWORDS.contains(" " + name.toLowerCase(Locale.ROOT) + " ");
        return isWord ? name : "\"" + name.replace("\"", "\"\"") + "\"";
    }
}
