package dev.tenon.internal.planning.planner;

import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Hive and Spark take {@code Name} and {@code name} for one column, so the later gets a suffix, as an equal name does. */
final class CaseClashes {
    private CaseClashes() {}

    static List<BoundJoin.OutputColumn> resolve(List<BoundJoin.OutputColumn> columns) {
        Set<String> taken = new HashSet<>();
        for (BoundJoin.OutputColumn column : columns) {
            taken.add(folded(column.name()));
        }
        Set<String> seen = new HashSet<>();
        List<BoundJoin.OutputColumn> resolved = new ArrayList<>();
        for (BoundJoin.OutputColumn column : columns) {
            resolved.add(
                    seen.add(folded(column.name()))
                            ? column
                            : new BoundJoin.OutputColumn(freeName(column, taken), column.value()));
        }
        return resolved;
    }

    private static String freeName(BoundJoin.OutputColumn column, Set<String> taken) {
        List<TableColumn> read = column.value().columns();
        String stem = column.name() + (read.isEmpty() ? "" : "_" + read.get(0).tableName());
        String name = stem;
        for (int copy = 2; !taken.add(folded(name)); copy++) {
            name = stem + "_" + copy;
        }
        return name;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
