package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The items of {@code --sort}. */
final class Sorting {
    private static final String OPTION = "--sort";

    private final List<Item> items = new ArrayList<>();

    private record Item(Operand operand, boolean descending) {}

    Sorting(List<String> options, Operand.Reader reader) {
        for (OptionItems.Item item :
                OptionItems.split(options, text -> reader.isColumn(withoutDirection(text, reader)))) {
            String text = item.text().strip();
            String value = withoutDirection(text, reader);
            Operand operand = reader.read(value);
            if (operand.ref().isStar()) {
                throw new UsageException(OPTION + " " + text + ": name the columns one by one");
            }
            items.add(new Item(operand, text.substring(value.length()).strip().equalsIgnoreCase(":desc")));
        }
    }

    private static String withoutDirection(String text, Operand.Reader reader) {
        int colon = text.lastIndexOf(':');
        String direction = text.substring(colon + 1).stripTrailing();
        boolean hasDirection = colon >= 0 && (direction.equalsIgnoreCase("desc") || direction.equalsIgnoreCase("asc"));
        return hasDirection && !reader.isColumn(text) ? text.substring(0, colon) : text;
    }

    void noteIn(List<Wanted> tables) {
        for (Item item : items) {
            item.operand.noteIn(tables);
        }
    }

    /** A name means the output's column before a table's, as in SQL. */
    List<SortTerm> bind(OperandBinder binder, ColumnScope scope, Comparisons comparisons) {
        List<SortTerm> terms = new ArrayList<>();
        for (Item item : items) {
            ColumnRef ref = item.operand.ref();
            refuseOtherDirection(item.operand);
            Expression output = ref.position() > 0 ? null : scope.output(ref.isQualified() ? ref.text() : ref.name());
            Expression value = output != null ? output : binder.bind(item.operand, scope, OPTION);
            terms.add(comparisons.sortTerm(scope.refusingHiddenTables(value, OPTION), item.descending));
        }
        return terms;
    }

    private static void refuseOtherDirection(Operand operand) {
        String text = operand.ref().name();
        int mark = Math.max(text.lastIndexOf(':'), text.lastIndexOf(' '));
        if (!operand.isColumn() && mark > 0 && text.substring(mark + 1).matches("(?i)(d[es]*c|asc)(ending)?")) {
            throw new UsageException(OPTION + " " + Words.quoted(operand.ref().text())
                    + ": give the direction as COLUMN:desc or COLUMN:asc");
        }
    }
}
