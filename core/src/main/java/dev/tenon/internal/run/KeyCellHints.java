package dev.tenon.internal.run;

import dev.tenon.Hint;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.KeyPair;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** Collects what the readers of files know about the columns that are keys: at most one hint for each table. */
final class KeyCellHints {

    private KeyCellHints() {}

    static Collection<Hint> of(BoundJoin join) {
        Map<Integer, Hint> byTable = new TreeMap<>();
        for (BoundJoin.Step step : join.steps()) {
            for (KeyPair key : step.keys()) {
                addFor(key.left(), join, byTable);
                addFor(key.right(), join, byTable);
            }
        }
        return byTable.values();
    }

    private static void addFor(Expression key, BoundJoin join, Map<Integer, Hint> byTable) {
        for (TableColumn column : key.columns()) {
            BoundJoin.Table table = join.tables().get(column.table());
            for (SourceFile file : table.source().files()) {
                boolean isStored =
                        column.column() >= 0 && column.column() < file.fields().size();
                Hint hint =
                        isStored ? file.content().hintForKey(file.fields().get(column.column()), table.name()) : null;
                if (hint != null) {
                    byTable.putIfAbsent(column.table(), hint);
                }
            }
        }
    }
}
