package dev.tenon.internal.planning.compare;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.OutputNames;
import dev.tenon.internal.planning.bind.TablePair;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lines up the columns of two tables: by their keys, then by name, and by position where a table has no names. */
final class ColumnLineup {
    private final TablePair tables;
    private final Catalog catalog;
    private final Map<ColumnId, ColumnId> partners = new HashMap<>();
    private final Map<ColumnId, LinedUp> byId = new HashMap<>();
    private final List<LinedUp> columns = new ArrayList<>();

    /** @param reserved names that the output has for other columns */
    ColumnLineup(TablePair tables, List<String> reserved) {
        this.tables = tables;
        this.catalog = tables.catalog();
        Set<ColumnId> ofKeys = pairKeys();
        if (catalog.table(0).source().named() && catalog.table(1).source().named()) {
            pairBy(catalog::nameOf);
            pairBy(column -> Names.loose(catalog.nameOf(column)));
        } else {
            pairBy(column -> "");
        }
        OutputNames names = new OutputNames(catalog);
        reserved.forEach(names::reserve);
        for (int table = 0; table < 2; table++) {
            for (ColumnId column : catalog.columnsOf(table)) {
                if (!byId.containsKey(column)) {
                    add(column, partners.get(column), names, ofKeys);
                }
            }
        }
    }

    private Set<ColumnId> pairKeys() {
        Set<ColumnId> read = new HashSet<>();
        for (TablePair.Key key : tables.keys()) {
            for (Expression side : List.of(key.left(), key.right())) {
                side.columns().forEach(column -> read.add(idOf(column)));
            }
            if (key.left().operation() instanceof TableColumn left
                    && key.right().operation() instanceof TableColumn right
                    && Math.min(left.column(), right.column()) >= 0) {
                pair(idOf(left), idOf(right));
            }
        }
        return read;
    }

    private static ColumnId idOf(TableColumn column) {
        return new ColumnId(column.table(), column.column());
    }

    /** Where a label repeats, its nth column in one table goes with its nth in the other. */
    private void pairBy(Function<ColumnId, String> label) {
        Map<String, Deque<ColumnId>> waiting = new HashMap<>();
        for (ColumnId column : catalog.columnsOf(1)) {
            if (!partners.containsKey(column)) {
                waiting.computeIfAbsent(label.apply(column), first -> new ArrayDeque<>())
                        .add(column);
            }
        }
        for (ColumnId column : catalog.columnsOf(0)) {
            Deque<ColumnId> alike = partners.containsKey(column) ? null : waiting.get(label.apply(column));
            if (alike != null && !alike.isEmpty()) {
                pair(column, alike.remove());
            }
        }
    }

    private void pair(ColumnId older, ColumnId newer) {
        if (!partners.containsKey(older) && !partners.containsKey(newer)) {
            partners.put(older, newer);
            partners.put(newer, older);
        }
    }

    private void add(ColumnId column, @Nullable ColumnId partner, OutputNames names, Set<ColumnId> ofKeys) {
        boolean borrowsName = partner != null
                && catalog.nameOf(column).isEmpty()
                && !catalog.nameOf(partner).isEmpty();
        Expression own = catalog.valueOf(column);
        LinedUp lined = new LinedUp(
                columns.size(),
                names.of(partner != null && borrowsName ? partner : column),
                column.table() == 0 ? own : null,
                column.table() == 1 ? own : partner == null ? null : catalog.valueOf(partner),
                ofKeys.contains(column) || (partner != null && ofKeys.contains(partner)));
        columns.add(lined);
        byId.put(column, lined);
        if (partner != null) {
            byId.put(partner, lined);
        }
    }

    /** The first table's, and then the others of the second. */
    List<LinedUp> columns() {
        return columns;
    }

    /** In the order of {@code --on}. */
    List<LinedUp> keys() {
        Map<Integer, LinedUp> keys = new LinkedHashMap<>();
        for (TablePair.Key key : tables.keys()) {
            for (Expression side : List.of(key.left(), key.right())) {
                for (TableColumn column : side.columns()) {
                    LinedUp lined = byId.get(idOf(column));
                    if (lined != null) {
                        keys.put(lined.index(), lined);
                    }
                }
            }
        }
        return List.copyOf(keys.values());
    }

    /** The places of the columns that an option names. A bare position counts in table {@code ofPosition}. */
    BitSet find(List<String> typed, int ofPosition, String option) {
        BitSet found = new BitSet();
        for (String name : typed) {
            for (ColumnId column : tables.find(name, ofPosition, option)) {
                found.set(requireNonNull(byId.get(column)).index());
            }
        }
        return found;
    }

    /** The items of an option that takes lists of columns. */
    static List<String> itemsOf(List<String> lists) {
        List<String> items = new ArrayList<>();
        for (String list : lists) {
            items.addAll(ColumnRef.split(list, ','));
        }
        return items;
    }
}
