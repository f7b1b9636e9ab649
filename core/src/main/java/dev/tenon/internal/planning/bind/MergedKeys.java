package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The key columns that the steps so far have made one, each group standing for a single column of the output. */
public final class MergedKeys {
    private final Map<ColumnId, Group> groups = new HashMap<>();
    private final Set<ColumnId> absorbed = new HashSet<>();

    private static final class Group {
        /** The columns that can supply the value: the first, and those whose tables may be there without it. */
        final List<ColumnId> sources = new ArrayList<>();

        boolean absorbs;
    }

    /** Makes a right key one with a left column. If {@code absorbs}, the right one is no longer shown by itself. */
    public void merge(ColumnId left, ColumnId right, JoinKind kind, boolean absorbs) {
        Group group = groups.get(left);
        if (group == null) {
            group = new Group();
            group.sources.add(left);
            groups.put(left, group);
        }
        boolean tableHasSupplied = group.sources.get(group.sources.size() - 1).table() == right.table();
        if (Step.writesUnmatchedRight(kind) && !tableHasSupplied) {
            group.sources.add(right);
        } else if (Step.writesUnmatchedRight(kind)) {
            // An unmatched row's two keys may differ, and the merged one can show only the first.
            return;
        }
        groups.putIfAbsent(right, group);
        if (absorbs) {
            group.absorbs = true;
            absorbed.add(right);
        }
    }

    /** What a column's bare name stands for. */
    public Expression valueOf(ColumnId column, Catalog catalog) {
        List<Expression> values = new ArrayList<>();
        for (ColumnId source : sourcesOf(column)) {
            values.add(catalog.valueOf(source));
        }
        return Coalesce.FIRST_PRESENT.of(values);
    }

    /** The columns that can supply that value, in the order of their tables. */
    public List<ColumnId> sourcesOf(ColumnId column) {
        Group group = groups.get(column);
        return group == null ? List.of(column) : List.copyOf(group.sources);
    }

    /** What a column shows among all the columns: the merged key if it stands for its group, and else itself. */
    public Expression shownValueOf(ColumnId column, Catalog catalog) {
        Group group = groups.get(column);
        return group != null && group.absorbs && group.sources.get(0).equals(column)
                ? valueOf(column, catalog)
                : catalog.valueOf(column);
    }

    public boolean isAbsorbed(ColumnId column) {
        return absorbed.contains(column);
    }

    /** Whether the columns are all one column or one merged key. */
    public boolean areOne(List<ColumnId> columns) {
        for (ColumnId column : columns) {
            if (!sourcesOf(column).get(0).equals(sourcesOf(columns.get(0)).get(0))) {
                return false;
            }
        }
        return true;
    }
}
