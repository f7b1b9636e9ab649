package dev.tenon.internal.planning.compare;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.Action;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Scatter;
import dev.tenon.internal.plan.expression.SortKey;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.planning.bind.TablePair;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Makes the actions that count and sample changes, under the names of the {@link Ledger}. */
final class Counters {
    /** The samples of all columns together, and those of each kind of row, hold about this many values. */
    private static final int SAMPLED_VALUES = 10_000;

    private static final int MOST_CHANGES = 200;
    private static final int LEAST_CHANGES = 5;
    /** Later columns of a very wide table get no sample, and so no hint. */
    private static final int SAMPLED_COLUMNS = SAMPLED_VALUES / 2 / LEAST_CHANGES;

    private static final int MOST_ROWS = 20;
    private static final int SCATTERING_KEYS = 4;

    private final List<LinedUp> columns;
    private final List<CellTest> tests;
    private final List<Expression> keys = new ArrayList<>();
    private final boolean samplesRows;
    private final Expression inputOrder;

    /** @param columns those that a sampled row shows */
    Counters(TablePair tables, List<LinedUp> columns, List<CellTest> tests, Request request) {
        this.columns = columns;
        this.tests = tests;
        this.samplesRows = request.counting == Counting.PROFILE;
        this.inputOrder = Expression.of(new SortKey(List.of()), DataType.TEXT, tables.rowId(0), tables.rowId(1));
        for (LinedUp column : columns) {
            if (column.isKey() && keys.size() < SCATTERING_KEYS) {
                keys.add(column.in(0));
            }
        }
    }

    /** Counts a column's change. Its sample is spread over the whole table, since hints are drawn from it. */
    List<Action> ofCell(LinedUp column) {
        String name = Ledger.ofColumn(column.index());
        if (column.index() >= SAMPLED_COLUMNS) {
            return new ArrayList<>(List.of(new Action.Count(name)));
        }
        List<Expression> cells = List.of(column.in(0), column.in(1));
        List<Expression> hashed = new ArrayList<>(keys);
        hashed.addAll(cells);
        int rows = Math.max(LEAST_CHANGES, Math.min(MOST_CHANGES, SAMPLED_VALUES / 2 / tests.size()));
        return new ArrayList<>(
                List.of(new Action.Count(name), new Action.Sample(name, rows, Scatter.SCATTER.of(hashed), cells)));
    }

    /**
     * Counts a row, and for a report keeps the first few.
     *
     * @param differences for a changed row, whether it differs in each column
     */
    List<Action> ofRow(String name, List<Expression> differences) {
        List<Action> actions = new ArrayList<>(List.of(new Action.Count(name)));
        if (samplesRows) {
            List<Expression> cells = new ArrayList<>();
            for (int table = 0; table < 2; table++) {
                for (LinedUp column : columns) {
                    cells.add(column.in(table));
                }
            }
            cells.addAll(differences);
            actions.add(new Action.Sample(
                    name, Math.max(1, Math.min(MOST_ROWS, SAMPLED_VALUES / cells.size())), inputOrder, cells));
        }
        return actions;
    }

    Ledger ledger(List<String> onlyInOld, List<String> onlyInNew) {
        List<String> names = new ArrayList<>();
        BitSet keyColumns = new BitSet();
        for (LinedUp column : columns) {
            keyColumns.set(names.size(), column.isKey());
            names.add(column.name());
        }
        List<Ledger.Entry> entries = new ArrayList<>();
        for (CellTest test : tests) {
            entries.add(test.entry());
        }
        return new Ledger(names, keyColumns, entries, onlyInOld, onlyInNew);
    }
}
