package dev.tenon.internal.planning.compare;

import dev.tenon.internal.format.CellMark;
import dev.tenon.internal.plan.Action;
import dev.tenon.internal.plan.Branch;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.Picks;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.planning.bind.Packing;
import dev.tenon.internal.planning.bind.TablePair;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a diff writes and counts for a row that was removed, added or changed. */
final class DiffLines {
    private final TablePair tables;
    private final List<LinedUp> columns;
    private final List<CellTest> tests;
    private final Counters counters;
    /** Null if whole rows are written. */
    private final @Nullable ChangeLog log;
    /** For each column, whether a pair differs in it. */
    private final List<Expression> differences = new ArrayList<>();

    DiffLines(Request request, TablePair tables, List<LinedUp> columns, List<LinedUp> keys, List<CellTest> tests) {
        this.tables = tables;
        this.columns = columns;
        this.tests = tests;
        this.counters = new Counters(tables, columns, tests, request);
        this.log = request.changes.byCell ? new ChangeLog(null, keys, tests, tables.catalog()) : null;
        differences.addAll(Collections.nCopies(columns.size(), Functions.bool(false)));
        for (CellTest test : tests) {
            differences.set(test.column().index(), test.differs());
        }
    }

    List<BoundJoin.OutputColumn> columns() {
        if (log != null) {
            return log.columns();
        }
        List<BoundJoin.OutputColumn> all = new ArrayList<>();
        all.add(new BoundJoin.OutputColumn(DiffBinder.KIND, Literal.text("")));
        for (LinedUp column : columns) {
            all.add(new BoundJoin.OutputColumn(column.name(), column.merged()));
        }
        all.add(new BoundJoin.OutputColumn(DiffBinder.CHANGED_NAMES, Literal.text("")));
        return all;
    }

    Expansion expansion(BitSet ignored, @Nullable Packing packing) {
        List<String> onlyInOld = new ArrayList<>();
        List<String> onlyInNew = new ArrayList<>();
        for (LinedUp column : columns) {
            if (!column.isShared() && !ignored.get(column.index())) {
                (column.older() != null ? onlyInOld : onlyInNew).add(column.name());
            }
        }
        Branch root = new Branch(
                null,
                List.of(alone(0, Ledger.REMOVED, CellMark.REMOVED), alone(1, Ledger.ADDED, CellMark.ADDED), changed()));
        return new Expansion(root, Map.of(), counters.ledger(onlyInOld, onlyInNew), packing);
    }

    private Branch alone(int table, String kind, CellMark mark) {
        List<Action> actions = counters.ofRow(kind, List.of());
        actions.add(
                log != null
                        ? log.ofRow(kind, mark)
                        : row(
                                kind,
                                table,
                                Literal.NULL,
                                Literal.text(mark.letter().repeat(1 + columns.size()))));
        return new Branch(tables.lacks(1 - table), actions);
    }

    private Branch changed() {
        List<Action> actions = counters.ofRow(Ledger.CHANGED, differences);
        for (CellTest test : tests) {
            List<Action> ofCell = counters.ofCell(test.column());
            if (log != null) {
                ofCell.add(log.ofCell(test.column()));
            }
            actions.add(new Branch(differences.get(test.column().index()), ofCell));
        }
        if (log == null) {
            List<String> names = new ArrayList<>();
            columns.forEach(column -> names.add(column.name()));
            Expression listed = new Picks("", names, "", ";").of(differences);
            actions.add(row("old", 0, listed, Picks.marks(CellMark.OLD, differences)));
            actions.add(row("new", 1, listed, Picks.marks(CellMark.NEW, differences)));
        }
        return new Branch(Junction.AND.of(List.of(tables.has(0), tables.has(1))), actions);
    }

    private Action row(String kind, int table, Expression changedNames, Expression marks) {
        List<Expression> cells = new ArrayList<>(List.of(Literal.text(kind)));
        for (LinedUp column : columns) {
            cells.add(column.in(table));
        }
        cells.add(changedNames);
        return new Action.Write(null, cells, marks);
    }
}
