package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of the output: those of {@code --select}, or else all. */
final class Selection {
    private final List<Item> items = new ArrayList<>();

    private record Item(@Nullable String newName, ColumnRef ref) {}

    Selection(List<String> options, TableNames tables) {
        for (String option : options.isEmpty() ? List.of("*") : options) {
            for (String item : ColumnRef.split(option, ',')) {
                List<String> sides = ColumnRef.split(item, '=');
                ColumnRef ref = ColumnRef.parse(sides.get(sides.size() - 1), tables);
                if (sides.size() > (ref.isStar() ? 1 : 2)) {
                    throw new UsageException("--select " + item + " is not COLUMN, NEW=COLUMN or TABLE.*");
                }
                if (ref.position() > 0 && !ref.isQualified()) {
                    throw new UsageException("--select " + item + ": a position needs its table, as in " + tables.get(0)
                            + "." + ref.position());
                }
                items.add(new Item(
                        sides.size() == 2 ? ColumnRef.unquote(sides.get(0).strip()) : null, ref));
            }
        }
    }

    /** Tells each table how the selection refers to it. */
    void noteIn(List<Wanted> tables) {
        for (Item item : items) {
            ColumnRef ref = item.ref;
            if (ref.position() > 0) {
                tables.get(ref.table()).addPosition(ref.position());
            } else if (!ref.isStar()) {
                for (Wanted table : tables) {
                    table.addPossibleName(ref.isQualified() ? ref.text() : ref.name());
                }
                if (ref.isQualified()) {
                    tables.get(ref.table()).addName(ref.spellings());
                }
            }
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

    /** @param shownTables how many tables have columns in the output */
    List<BoundJoin.OutputColumn> bind(Catalog catalog, MergedKeys merged, int shownTables) {
        OutputNames names = new OutputNames(catalog);
        for (Item item : items) {
            if (item.newName != null) {
                names.reserve(item.newName);
            }
        }
        List<BoundJoin.OutputColumn> columns = new ArrayList<>();
        for (Item item : items) {
            ColumnRef ref = item.ref.isStar() ? item.ref : catalog.preferringPlainName(item.ref, 0, shownTables);
            if (ref.table() >= shownTables) {
                throw new UsageException(
                        "--select " + ref.text() + ": a semi or anti join gives the left table's columns only");
            }
            if (ref.isStar() && !ref.isQualified()) {
                addAll(catalog, merged, shownTables, names, columns);
                continue;
            }
            for (ColumnId column : resolve(ref, catalog, merged, shownTables)) {
                Expression value = ref.isQualified() ? catalog.valueOf(column) : merged.valueOf(column, catalog);
                columns.add(new BoundJoin.OutputColumn(item.newName != null ? item.newName : names.of(column), value));
            }
        }
        return columns;
    }

    private static void addAll(
            Catalog catalog,
            MergedKeys merged,
            int shownTables,
            OutputNames names,
            List<BoundJoin.OutputColumn> columns) {
        for (int table = 0; table < shownTables; table++) {
            for (ColumnId column : catalog.columnsOf(table)) {
                if (!merged.isAbsorbed(column)) {
                    columns.add(new BoundJoin.OutputColumn(names.of(column), merged.shownValueOf(column, catalog)));
                }
            }
        }
    }

    private static List<ColumnId> resolve(ColumnRef ref, Catalog catalog, MergedKeys merged, int shownTables) {
        if (ref.isQualified()) {
            return ref.isStar() ? catalog.columnsOf(ref.table()) : List.of(catalog.require(ref, ref.table()));
        }
        List<ColumnId> found = catalog.find(ref.name(), 0, shownTables);
        if (found.isEmpty()) {
            throw catalog.missing(ref.name(), 0, shownTables);
        }
        if (!merged.areOne(found)) {
            throw catalog.ambiguous(ref.name(), found);
        }
        return List.of(found.get(0));
    }
}
