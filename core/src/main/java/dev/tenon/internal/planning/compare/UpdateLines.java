package dev.tenon.internal.planning.compare;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.CellMark;
import dev.tenon.internal.plan.Action;
import dev.tenon.internal.plan.Branch;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Fit;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.planning.bind.TablePair;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an update writes and counts for a row of the master that has no fix, for one that has, and for a new row. */
final class UpdateLines {
    private final TablePair tables;
    private final List<LinedUp> columns = new ArrayList<>();
    private final List<CellTest> tests = new ArrayList<>();
    private final BitSet ignored;
    private final boolean inserts;
    private final Counters counters;
    private final @Nullable ChangeLog log;
    /** For each column, whether the fix replaces the master's cell with something else. */
    private final List<Expression> replacements = new ArrayList<>();

    UpdateLines(Request request, TablePair tables, ColumnLineup lineup, BitSet ignored) {
        this.tables = tables;
        this.ignored = ignored;
        this.inserts = request.changes.inserts;
        for (LinedUp column : lineup.columns()) {
            if (column.older() != null) {
                columns.add(column);
                replacements.add(replacing(column, request.changes.writesBlanks));
            }
        }
        this.counters = new Counters(tables, columns, tests, request);
        this.log = request.sideOutputs.containsKey(ChangeOptions.LOG)
                ? new ChangeLog(ChangeOptions.LOG, lineup.keys(), tests, tables.catalog())
                : null;
    }

    private Expression replacing(LinedUp column, boolean writesBlanks) {
        if (!column.isShared() || column.isKey() || ignored.get(column.index())) {
            return Functions.bool(false);
        }
        CellTest test = CellTest.of(column, tables.rules().named(List.of(column.in(0), column.in(1))), null, tables);
        tests.add(test);
        Expression isFilled = Check.IS_NOT_NULL.of(Encode.of(column.in(1), new KeyRule(Match.TEXT)));
        return writesBlanks ? test.differs() : Junction.AND.of(List.of(test.differs(), isFilled));
    }

    List<BoundJoin.OutputColumn> columns() {
        List<BoundJoin.OutputColumn> all = new ArrayList<>();
        for (LinedUp column : columns) {
            all.add(new BoundJoin.OutputColumn(
                    column.name(), column.in(0).type().hasValues() ? column.in(0) : column.merged()));
        }
        return all;
    }

    Expansion expansion() {
        List<Expression> own = new ArrayList<>();
        columns.forEach(column -> own.add(column.in(0)));
        Branch root = new Branch(
                null, List.of(Branch.when(tables.lacks(1), new Action.Write(null, own, null)), fixed(), added()));
        Map<String, List<Column>> sides = new HashMap<>();
        if (log != null) {
            List<Column> logged = new ArrayList<>();
            log.columns()
                    .forEach(column ->
                            logged.add(new Column(column.name(), column.value().type())));
            sides.put(ChangeOptions.LOG, logged);
        }
        return new Expansion(root, sides, counters.ledger(List.of(), List.of()), null);
    }

    private Branch fixed() {
        List<Expression> cells = new ArrayList<>();
        columns.forEach(column -> cells.add(column.in(0)));
        List<Action> ofChange = counters.ofRow(Ledger.CHANGED, replacements);
        for (CellTest test : tests) {
            LinedUp column = test.column();
            Expression replaces = replacements.get(column.index());
            cells.set(column.index(), Functions.caseOf(List.of(replaces), List.of(fix(column)), column.in(0)));
            List<Action> ofCell = counters.ofCell(column);
            if (log != null) {
                ofCell.add(log.ofCell(column));
            }
            ofChange.add(new Branch(replaces, ofCell));
        }
        return Branch.when(
                Junction.AND.of(List.of(tables.has(0), tables.has(1))),
                new Action.Write(null, cells, null),
                new Branch(Junction.OR.of(replacements), ofChange));
    }

    private Branch added() {
        List<Expression> cells = new ArrayList<>();
        for (LinedUp column : columns) {
            boolean isGiven = column.isShared() && (column.isKey() || !ignored.get(column.index()));
            cells.add(inserts && column.isKey() ? newKey(column) : isGiven ? fix(column) : Literal.NULL);
        }
        List<Action> actions = counters.ofRow(Ledger.ADDED, List.of());
        actions.add(new Action.Write(null, cells, null));
        if (log != null) {
            actions.add(log.ofRow(Ledger.ADDED, CellMark.ADDED));
        }
        return new Branch(tables.lacks(0), actions);
    }

    /** A new row must have the key that it was looked up by, or the same update would add it again. */
    private Expression newKey(LinedUp column) {
        boolean isGiven = column.isShared() && !ignored.get(column.index());
        for (TablePair.Key key : tables.keys()) {
            if (key.left().equals(column.in(0))
                    && !(isGiven && key.right().columns().equals(column.in(1).columns()))) {
                return Fit.of(key.right(), column.in(0).type());
            }
        }
        if (!column.isShared()) {
            String name = Words.printable(column.name());
            throw new UsageException("--insert would add rows with no " + name + ", which the key needs. Give "
                    + Words.printable(tables.catalog().table(1).name()) + " a column of that name");
        }
        return fix(column);
    }

    private Expression fix(LinedUp column) {
        Expression fix = Fit.of(column.in(1), column.in(0).type());
        // Written as it was read, a null that only the fixes spell NA would be a value in the master.
        return tables.catalog()
                        .table(0)
                        .options()
                        .nulls
                        .containsAll(tables.catalog().table(1).options().nulls)
                ? fix
                : Functions.caseOf(List.of(Check.IS_NOT_NULL.of(column.in(1))), List.of(fix), null);
    }
}
