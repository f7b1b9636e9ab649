package dev.tenon.internal.planning.compare;

import static java.util.Objects.requireNonNull;

import dev.tenon.JoinKind;
import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.AsSpelled;
import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.Sameness;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.Binder;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.bind.Packing;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.bind.TablePair;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a diff: a full join, one to one. Identical rows pair first, by one comparison of all their cells together, and
 * are only counted. An {@link Expansion} spells out the others.
 */
public final class DiffBinder implements Binder {
    static final String KIND = "_diff";
    static final String CHANGED_NAMES = "_changed";

    private static final int MOST_WIDE_GRIDS = 8;

    @Override
    public BoundJoin bind(Request request, TableNames names, Opener opener) {
        Misuse.refuse(request);
        List<String> ignoredNames = ColumnLineup.itemsOf(request.changes.ignored);
        TablePair tables = new TablePair(request, names, opener, ignoredNames);
        ColumnLineup lineup = new ColumnLineup(tables, List.of(KIND, CHANGED_NAMES));
        BitSet ignored = lineup.find(ignoredNames, 0, "--ignore");
        List<CellTest> tests = testsOf(request, tables, lineup, ignored);
        List<CellTest> exact = new ArrayList<>(tests);
        exact.removeIf(test -> test.tolerance() != null);
        boolean isKeyed = !tables.keys().isEmpty();
        if (!isKeyed && tests.isEmpty()) {
            Advice advice = tables.catalog().table(1).options().advice;
            throw new UsageException("the tables share no column to compare. If one has titles above its header, "
                    + "name a key with --on or add --skip TABLE=N. If they have no header, add --no-header. "
                    + "If only the names differ, add " + advice.option("--header", "yes") + " "
                    + advice.option("--names", "A,B"));
        }
        TextRuns text = TextRuns.of(tables, tests);
        List<LinedUp> keyColumns = new ArrayList<>(lineup.keys());
        if (!isKeyed) {
            // The whole row is the key.
            tests.forEach(test -> keyColumns.add(test.column()));
            tests.removeIf(test -> test.tolerance() == null);
        }
        List<CellTest> exactCells = isKeyed ? exact : List.of();
        DiffLines lines = new DiffLines(request, tables, lineup.columns(), keyColumns, tests);
        Packing packing = text == null ? null : text.packing();
        BoundJoin.Matching matching = matching(tests, exactCells, sameness(tests, text));
        return new BoundJoin(
                withoutEmptyRows(tables),
                List.of(new BoundJoin.Step(
                        JoinKind.FULL, isKeyed ? tables.encodedKeys() : together(exact), null, matching)),
                lines.columns(),
                differs(tables, tests, exactCells, packing),
                List.of(),
                request.changes.byCell
                        || tables.catalog().table(0).source().named()
                        || tables.catalog().table(1).source().named(),
                Long.MAX_VALUE,
                lines.expansion(ignored, packing));
    }

    /** Delimited text and workbooks skip a row with nothing in it, so a table would differ from its copy in them. */
    private static List<BoundJoin.Table> withoutEmptyRows(TablePair pair) {
        List<BoundJoin.Table> given = pair.tables();
        if ((CellTest.tellsEmptyFromNull(pair, 0) && CellTest.tellsEmptyFromNull(pair, 1))
                || given.stream().allMatch(table -> table.source().firstContent() instanceof TextContent)) {
            return given;
        }
        List<BoundJoin.Table> tables = new ArrayList<>();
        for (BoundJoin.Table table : given) {
            List<Expression> filled = new ArrayList<>();
            for (ColumnId column : pair.catalog().columnsOf(tables.size())) {
                filled.add(Check.IS_NOT_NULL.of(Encode.of(pair.catalog().valueOf(column), AsSpelled.EMPTY_AS_NULL)));
            }
            Expression filter = filled.isEmpty() ? null : Junction.OR.of(filled);
            tables.add(new BoundJoin.Table(table.name(), table.options(), table.source(), filter));
        }
        return tables;
    }

    private static List<CellTest> testsOf(Request request, TablePair tables, ColumnLineup lineup, BitSet ignored) {
        Map<Integer, Tolerance> tolerances = new HashMap<>();
        for (Request.Given<Tolerance> given : request.changes.tolerances) {
            BitSet found = lineup.find(List.of(requireNonNull(given.subject())), 0, "--within");
            for (int index = found.nextSetBit(0); index >= 0; index = found.nextSetBit(index + 1)) {
                LinedUp column = lineup.columns().get(index);
                if (column.isKey() || !column.isShared()) {
                    throw new UsageException("--within: " + Words.quoted(column.name())
                            + (column.isKey() ? " is a key, and keys must be equal" : " is in only one of the tables"));
                }
                tolerances.put(index, given.value());
            }
        }
        List<CellTest> tests = new ArrayList<>();
        for (LinedUp column : lineup.columns()) {
            Match rule = tables.rules().named(List.of(column.in(0), column.in(1)));
            if (rule == null && (tables.keys().isEmpty() ? !tolerances.containsKey(column.index()) : column.isKey())) {
                rule = tables.rules().bare();
            }
            if (column.isShared() && !ignored.get(column.index())) {
                tests.add(CellTest.of(column, rule, tolerances.get(column.index()), tables));
            }
        }
        tables.rules().refuseUnused();
        return tests;
    }

    /** Identical rows pair first, then near ones, then those that differ only where there is a limit, and then any. */
    private static BoundJoin.Matching matching(List<CellTest> all, List<CellTest> exact, Expression sameness) {
        List<BoundJoin.Round> rounds = new ArrayList<>();
        rounds.add(new BoundJoin.Round("identical rows", together(all), null, sameness));
        int limits = all.size() - exact.size();
        if (limits > 0) {
            // Rows in one narrow cell are within every limit. Two that are within them are parted by at most one wide
            // grid for each column, so one grid more than that finds them.
            rounds.add(nearRows(all, 1, 0));
            int grids = Math.min(limits + 1, MOST_WIDE_GRIDS);
            for (int shift = 0; shift < grids; shift++) {
                rounds.add(nearRows(all, grids, shift));
            }
        }
        if (!exact.isEmpty() && limits > 0) {
            rounds.add(new BoundJoin.Round("alike rows", together(exact), null));
        }
        if (!all.isEmpty()) {
            rounds.add(new BoundJoin.Round("the rest", List.of(), null));
        }
        return new BoundJoin.Matching(List.copyOf(rounds), /* oneToOne= */ true);
    }

    private static BoundJoin.Round nearRows(List<CellTest> tests, int widthInLimits, int shiftInLimits) {
        List<KeyPair> cells = new ArrayList<>();
        tests.forEach(test -> cells.add(test.onGrid(widthInLimits, shiftInLimits)));
        return new BoundJoin.Round("near rows", oneKeyOf(cells), null);
    }

    private static Expression sameness(List<CellTest> tests, @Nullable TextRuns text) {
        if (tests.isEmpty()) {
            return Functions.bool(true);
        }
        KeyPair cells = together(tests).get(0);
        Expression same = Sameness.SAME.of(cells.left(), cells.right());
        return text == null
                ? same
                : Junction.OR.of(List.of(text.sameText(), text.packing().deferred(same)));
    }

    /** One key of all the cells, or none if there are none. */
    private static List<KeyPair> together(List<CellTest> tests) {
        List<KeyPair> cells = new ArrayList<>();
        for (CellTest test : tests) {
            cells.add(test.encoded());
        }
        return oneKeyOf(cells);
    }

    private static List<KeyPair> oneKeyOf(List<KeyPair> cells) {
        Expression older = KeyPair.joined(cells, Side.LEFT, /* nullsEqual= */ true);
        Expression newer = KeyPair.joined(cells, Side.RIGHT, /* nullsEqual= */ true);
        return older == null || newer == null
                ? List.of()
                : List.of(new KeyPair(older, newer, Match.EXACT, /* keepsBothColumns= */ true));
    }

    /** Null if there are no limits, as every pair that is written then differs. */
    private static @Nullable Expression differs(
            TablePair tables, List<CellTest> all, List<CellTest> exact, @Nullable Packing packing) {
        if (all.size() == exact.size()) {
            return null;
        }
        List<Expression> reasons = new ArrayList<>();
        for (KeyPair cells : together(exact)) {
            reasons.add(Sameness.DISTINCT.of(cells.left(), cells.right()));
        }
        for (CellTest test : all) {
            if (test.tolerance() != null) {
                reasons.add(test.differs());
            }
        }
        Expression any = Junction.OR.of(reasons);
        return Junction.OR.of(List.of(tables.lacks(0), tables.lacks(1), packing == null ? any : packing.deferred(any)));
    }
}
