package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the items of {@code --on} into the keys of each step. */
final class KeyBinder {
    private final Catalog catalog;
    private final Comparisons comparisons;
    private final JoinKind kind;
    private final MergedKeys merged;

    KeyBinder(Catalog catalog, Comparisons comparisons, JoinKind kind, MergedKeys merged) {
        this.catalog = catalog;
        this.comparisons = comparisons;
        this.kind = kind;
        this.merged = merged;
    }

    List<BoundJoin.Step> bind(List<KeySpec> specs) {
        if (specs.isEmpty() && kind != JoinKind.CROSS) {
            throw noKeys();
        }
        List<BoundJoin.Step> steps = new ArrayList<>();
        for (int table = 1; table < catalog.tableCount(); table++) {
            List<KeyPair> keys = new ArrayList<>();
            for (KeySpec spec : specs) {
                addKey(spec, table, keys);
            }
            if (keys.isEmpty() && kind != JoinKind.CROSS) {
                String name = catalog.table(table).name();
                throw new UsageException(
                        "no key joins " + name + " to a table before it. Add --on COLUMN=" + name + ".COLUMN");
            }
            for (KeyPair key : keys) {
                TableColumn left = key.left().columns().get(0);
                TableColumn right = key.right().columns().get(0);
                merged.merge(
                        new ColumnId(left.table(), left.column()),
                        new ColumnId(right.table(), right.column()),
                        kind,
                        !key.keepsBothColumns());
            }
            steps.add(new BoundJoin.Step(kind, List.copyOf(keys), null));
        }

        return steps;
    }

    private void addKey(KeySpec spec, int table, List<KeyPair> keys) {
        ColumnRef first = spec.first();
        ColumnRef second = spec.second();
        if (second == null) {
            if (first.isQualified() && catalog.find(first.text(), 0, 1).isEmpty()) {
                throw new UsageException(
                        "--on " + spec.text() + " names one side only. Write --on " + spec.text() + "=COLUMN");
            }
            ColumnRef shared = first.isQualified() ? first.asPlainName() : first;
            add(merged.valueOf(catalog.require(shared, 0), catalog), catalog.require(shared, table), keys);
        } else if (catalog.tableCount() == 2) {
            addOfTwoTables(spec, first, second, keys);
        } else if (!second.isQualified()) {
            throw new UsageException("--on " + spec.text()
                    + " does not say which table it joins. With three or more tables, write --on COLUMN=TABLE.COLUMN");
        } else if (second.table() == table) {
            refuseOneTable(spec, first.table(), table);
            add(
                    first.isQualified()
                            ? catalog.valueOf(catalog.require(first, first.table()))
                            : earlier(first, table),
                    catalog.require(second, table),
                    keys);
        } else {
            refuseOneTable(spec, first.table(), second.table());
        }
    }

    private void addOfTwoTables(KeySpec spec, ColumnRef first, ColumnRef second, List<KeyPair> keys) {
        ColumnRef left = catalog.preferringPlainName(first, 0, 1);
        ColumnRef right = catalog.preferringPlainName(second, 1, 2);
        // A name that looked qualified, and so seemed to swap the sides, may be a plain name on the side where it was
        // typed.
        boolean typedFirstOnLeft = spec.text().strip().startsWith(first.text());
        if (!typedFirstOnLeft && !catalog.find(second.text(), 0, 1).isEmpty() && second.isQualified()) {
            left = second.asPlainName();
            right = catalog.preferringPlainName(first, 1, 2);
        }
        refuseOneTable(spec, left.isQualified() ? left.table() : 0, right.isQualified() ? right.table() : 1);
        add(catalog.valueOf(catalog.require(left, 0)), catalog.require(right, 1), keys);
    }

    private static void refuseOneTable(KeySpec spec, int table, int otherTable) {
        if (table == otherTable) {
            throw new UsageException("--on " + spec.text() + " has both its sides in one table");
        }
    }

    private Expression earlier(ColumnRef ref, int table) {
        if (ref.position() > 0) {
            throw new UsageException("--on: with three or more tables a position needs its table, as in "
                    + catalog.table(0).name() + "." + ref.position());
        }
        List<ColumnId> found = catalog.find(ref.name(), 0, table);
        if (found.isEmpty()) {
            throw catalog.missing(ref.name(), 0, table);
        }
        if (!merged.areOne(found)) {
            throw catalog.ambiguous(ref.name(), found);
        }
        return merged.valueOf(found.get(0), catalog);
    }

    private void add(Expression left, ColumnId right, List<KeyPair> keys) {
        keys.add(comparisons.key(left, catalog.valueOf(right)));
    }

    private Set<String> looseNamesOf(int table) {
        Set<String> names = new HashSet<>();
        for (ColumnId column : catalog.columnsOf(table)) {
            names.add(Names.loose(catalog.nameOf(column)));
        }
        return names;
    }

    private UsageException noKeys() {
        List<String> shared = new ArrayList<>();
        Set<String> everywhere = looseNamesOf(0);
        for (int table = 1; table < catalog.tableCount(); table++) {
            everywhere.retainAll(looseNamesOf(table));
        }
        for (ColumnId column : catalog.columnsOf(0)) {
            String name = catalog.nameOf(column);
            if (!name.isEmpty() && everywhere.contains(Names.loose(name))) {
                shared.add(ColumnRef.quote(name));
            }
        }
        return new UsageException("name the key with --on. "
                + (shared.isEmpty()
                        ? "The tables share no column name, so write --on LEFT_COLUMN=RIGHT_COLUMN"
                        : "The tables share: " + Words.list(shared)));
    }
}
