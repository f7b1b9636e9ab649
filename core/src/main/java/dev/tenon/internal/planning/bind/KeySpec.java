package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One key of {@code --on}, or of another option that takes keys.
 *
 * @param second null for a key that every table has under one name or position
 */
record KeySpec(
        String option, String text, Operand first, @Nullable Operand second) {
    static List<KeySpec> parseAll(List<String> options, String option, Operand.Reader reader) {
        List<KeySpec> specs = new ArrayList<>();
        for (OptionItems.Item item : reader.split(options)) {
            List<String> sides = item.sides();
            if (sides.size() > 2) {
                throw new UsageException(option + " " + item.text()
                        + " has more than one equals sign. Put double quotes round a name that holds one");
            }
            Operand second = sides.size() == 2 ? reader.read(sides.get(1)) : null;
            specs.add(new KeySpec(option, item.text(), reader.read(sides.get(0)), second)
                    .inTableOrder(reader.tables().count()));
        }
        return specs;
    }

    /** The same with the earlier table's column first, where a qualifier shows that it was given second. */
    KeySpec inTableOrder(int tableCount) {
        if (second == null) {
            return this;
        }
        boolean swapped = second.isQualified()
                ? (first.isQualified() ? first.table() > second.table() : second.table() == 0)
                : first.table() == tableCount - 1 || (tableCount > 2 && first.table() > 0);
        return swapped ? new KeySpec(option, text, /* first= */ second, /* second= */ first) : this;
    }

    /** With its option, for errors. */
    String typed() {
        return option + " " + text;
    }

    boolean hasSide(Operand side) {
        String wanted = side.ref().text();
        return second != null
                && (first.ref().text().equals(wanted) || second.ref().text().equals(wanted));
    }

    /** Whether it compares two columns by order, or for a difference. */
    boolean isInequality() {
        return !(first.isColumn() && (second == null || second.isColumn()))
                && text.matches("[\\w. \"]+([<>]=?|<>|!=)[\\w. \"]+");
    }

    /** Tells each table how this key refers to it. */
    void noteIn(List<Wanted> tables) {
        if (second == null) {
            Operand shared = first.isColumn() && first.isQualified()
                    ? new Operand(first.ref().asPlainName(), null)
                    : first;
            for (int table = 0; table < tables.size(); table++) {
                note(shared, table, tables);
            }
            return;
        }
        noteSide(first, tables.size() == 2 ? 0 : -1, tables);
        noteSide(second, tables.size() == 2 ? 1 : -1, tables);
    }

    private static void noteSide(Operand side, int usualTable, List<Wanted> tables) {
        int table = side.isQualified() ? side.table() : usualTable;
        if (table >= 0) {
            note(side, table, tables);
            return;
        }
        ExpressionText expression = side.expression();
        for (ColumnRef name : expression == null ? List.of(side.ref()) : expression.names()) {
            for (int other = 0; name.position() == 0 && other < tables.size(); other++) {
                tables.get(other).addPossibleKey(name.name());
            }
        }
    }

    private static void note(Operand side, int table, List<Wanted> tables) {
        ExpressionText expression = side.expression();
        if (expression != null) {
            expression.noteAsKey(table, tables.get(table));
        } else if (side.ref().position() > 0) {
            tables.get(table).addPosition(side.ref().position());
        } else {
            tables.get(table).addKey(side.ref().spellings());
        }
    }
}
