package dev.tenon.internal.planning.bind;

import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.HashMap;
import java.util.Map;

/** What advice calls each compared column. Finding that takes a look at every table, so it is done once. */
final class Origins {
    private final Catalog catalog;
    private final Map<TableColumn, Origin> known = new HashMap<>();

    Origins(Catalog catalog) {
        this.catalog = catalog;
    }

    Origin of(TableColumn column) {
        return known.computeIfAbsent(column, this::find);
    }

    private Origin find(TableColumn column) {
        if (column.column() < 0) {
            return new Origin(column.advice().subject(), column.columnName(), column.notation());
        }
        ColumnId id = new ColumnId(column.table(), column.column());
        String name = catalog.nameOf(id);
        boolean isOnlyOne =
                !name.isEmpty() && catalog.find(name, 0, catalog.tableCount()).size() == 1;
        return new Origin(
                column.advice().subject(),
                isOnlyOne ? catalog.typedName(id) : catalog.qualifiedName(id),
                column.notation());
    }
}
