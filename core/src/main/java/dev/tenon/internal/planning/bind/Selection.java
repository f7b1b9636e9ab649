package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.function.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of the output: those of {@code --select}, or else all. */
final class Selection {
    private static final String OPTION = "--select";

    private final List<Item> items = new ArrayList<>();

    private record Item(@Nullable String newName, Operand operand) {}

    Selection(List<String> options, Operand.Reader reader) {
        for (OptionItems.Item item : reader.split(options.isEmpty() ? List.of("*") : options)) {
            List<String> sides = item.sides();
            boolean isNamed = sides.size() > 1;
            Operand operand =
                    reader.read(item.text().substring(isNamed ? sides.get(0).length() + 1 : 0));
            if (isNamed && operand.ref().isStar()) {
                throw new UsageException("--select " + item.text() + " is not COLUMN, NEW=COLUMN or TABLE.*");
            }

            items.add(new Item(isNamed ? ColumnRef.unquote(sides.get(0).strip()) : null, operand));
        }
    }

    /** Tells each table how the selection refers to it. */
    void noteIn(List<Wanted> tables) {
        for (Item item : items) {
            item.operand.noteIn(tables);
        }
    }

    boolean givesNames() {
        for (Item item : items) {
            if (item.newName != null) {
                return true;
            }
        }
        return false;
    }

    List<BoundJoin.OutputColumn> bind(OperandBinder binder, ColumnScope scope) {
        OutputNames names = new OutputNames(scope.catalog());
        for (Item item : items) {
            if (item.newName != null) {
                names.reserve(item.newName);
            }
        }
        List<BoundJoin.OutputColumn> columns = new ArrayList<>();
        for (Item item : items) {
            if (item.operand.isColumn()) {
                addColumns(item, scope, names, columns);
            } else {
                columns.add(computed(item, binder, scope, names));
            }
        }
        return columns;
    }

    /** With no name of its own, a member has its name, and any other expression its text. */
    private static BoundJoin.OutputColumn computed(
            Item item, OperandBinder binder, ColumnScope scope, OutputNames names) {
        String text = item.operand.ref().text();
        Expression value = item.newName != null
                ? binder.bindOrConstant(item.operand, scope, OPTION)
                : binder.bind(item.operand, scope, OPTION);
        scope.refusingHiddenTables(value, OPTION + " " + text);
        String name = value.operation() instanceof Member member ? member.name() : text;
        return new BoundJoin.OutputColumn(item.newName != null ? item.newName : names.distinct(name), value);
    }

    private static void addColumns(
            Item item, ColumnScope scope, OutputNames names, List<BoundJoin.OutputColumn> columns) {
        Catalog catalog = scope.catalog();
        ColumnRef typed = item.operand.ref().refusingBarePosition(OPTION, scope.tables(), catalog);
        ColumnRef ref = typed.isStar() ? typed : catalog.preferringPlainName(typed, 0, scope.to());
        if (ref.table() >= scope.to()) {
            throw ColumnScope.hiddenTable(OPTION + " " + ref.text());
        }
        if (ref.isStar() && !ref.isQualified()) {
            addAll(scope, names, columns);
            return;
        }
        Expression added =
                ref.isQualified() || !catalog.find(ref.name(), 0, scope.to()).isEmpty()
                        ? null
                        : scope.output(ref.name());
        if (added != null) {
            columns.add(new BoundJoin.OutputColumn(
                    item.newName != null ? item.newName : names.distinct(ref.name()), added));
            return;
        }
        for (ColumnId column : resolve(ref, scope)) {
            Expression value =
                    ref.isQualified() ? catalog.valueOf(column) : scope.merged().valueOf(column, catalog);
            columns.add(new BoundJoin.OutputColumn(item.newName != null ? item.newName : names.of(column), value));
        }
    }

    private static void addAll(ColumnScope scope, OutputNames names, List<BoundJoin.OutputColumn> columns) {
        for (int table = 0; table < scope.to(); table++) {
            for (ColumnId column : scope.catalog().columnsOf(table)) {
                if (!scope.merged().isAbsorbed(column)) {
                    columns.add(new BoundJoin.OutputColumn(
                            names.of(column), scope.merged().shownValueOf(column, scope.catalog())));
                }
            }
        }
    }

    private static List<ColumnId> resolve(ColumnRef ref, ColumnScope scope) {
        if (!ref.isQualified()) {
            return List.of(scope.require(ref.name()));
        }
        return ref.isStar()
                ? scope.catalog().columnsOf(ref.table())
                : List.of(scope.catalog().require(ref, ref.table()));
    }
}
