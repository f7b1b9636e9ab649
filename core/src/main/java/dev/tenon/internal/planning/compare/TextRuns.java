package dev.tenon.internal.planning.compare;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.Sameness;
import dev.tenon.internal.plan.expression.Spelled;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Packing;
import dev.tenon.internal.planning.bind.TablePair;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The packing of a diff of delimited text.
 *
 * @param sameText whether a pair's compared cells are spelled alike, which is enough for them to be the same
 */
record TextRuns(Packing packing, Expression sameText) {
    /** Columns that come in many different stretches travel more cheaply one by one. */
    private static final int MOST_RUNS = 32;

    /** Null unless both tables are text that reads back as it was, and equal text means equal cells. */
    static @Nullable TextRuns of(TablePair tables, List<CellTest> tests) {
        Dialect dialect = sharedDialect(tables.tables());
        if (dialect == null || tests.isEmpty() || !canBeDeferred(tables, tests)) {
            return null;
        }
        Spelled spelling = new Spelled(
                new TextStyle(dialect.delimiter(), dialect.quote(), Dialect.NONE, "", /* keepsNullSpellings= */ true));
        List<TreeMap<Integer, Expression>> byFirstColumn = List.of(new TreeMap<>(), new TreeMap<>());
        List<Expression> alike = new ArrayList<>();
        for (int start = 0, end = 1; start < tests.size(); start = end++) {
            while (end < tests.size() && follows(tests.get(end - 1), tests.get(end))) {
                end++;
            }
            List<Expression> pair = new ArrayList<>();
            for (int table = 0; table < 2; table++) {
                int first = numberOf(tests.get(start), table);
                pair.add(run(spelling, tables.catalog(), table, first, first + end - start));
                byFirstColumn.get(table).put(first, pair.get(table));
            }
            alike.add(Sameness.SAME.of(pair.get(0), pair.get(1)));
        }
        if (alike.size() > MOST_RUNS) {
            return null;
        }
        List<List<Expression>> runs = new ArrayList<>();
        for (int table = 0; table < 2; table++) {
            runs.add(withGapsFilled(byFirstColumn.get(table), spelling, tables.catalog(), table));
        }
        return new TextRuns(new Packing(dialect, runs), Junction.AND.of(alike));
    }

    private static @Nullable Dialect sharedDialect(List<BoundJoin.Table> tables) {
        Dialect first = null;
        for (BoundJoin.Table table : tables) {
            for (SourceFile file : table.source().files()) {
                if (!(file.content() instanceof TextContent text)
                        || !isPlain(text.dialect())
                        || file.fields().size() < table.source().columns().size()
                        || !file.repeatedInFolders().isEmpty()
                        || (first != null
                                && !first.nulls().equals(text.dialect().nulls()))) {
                    return null;
                }
                first = first == null ? text.dialect() : first;
            }
        }
        return first == null
                ? null
                : new Dialect(
                        Dialect.Layout.DELIMITED,
                        first.delimiter(),
                        first.quote(),
                        Dialect.NONE,
                        Dialect.NONE,
                        /* quoteGiven= */ true,
                        /* emptyQuotesAreNull= */ false,
                        first.nulls(),
                        List.of(),
                        first.advice());
    }

    private static boolean isPlain(Dialect dialect) {
        return dialect.layout() == Dialect.Layout.DELIMITED
                && List.of(",", ";", "\t", "|").contains(dialect.delimiter())
                && dialect.quote() == '"'
                && dialect.escape() == Dialect.NONE
                && !dialect.emptyQuotesAreNull()
                && dialect.nulls().contains("")
                && !String.join("", dialect.nulls()).matches("(?s).*[,;\t|\"].*");
    }

    /** What may fail must be computed by the scan, which alone knows a row's file and line too. */
    private static boolean canBeDeferred(TablePair tables, List<CellTest> tests) {
        boolean can = true;
        for (CellTest test : tests) {
            Notation older = test.column().in(0).notation();
            Notation newer = test.column().in(1).notation();
            can &= !test.encoded().left().mayFail()
                    && Objects.equals(older.dateFormat(), newer.dateFormat())
                    && Objects.equals(older.decimalMark(), newer.decimalMark());
        }
        for (TablePair.Key key : tables.keys()) {
            for (Expression side : List.of(key.left(), key.right())) {
                for (TableColumn column : side.columns()) {
                    can &= column.column() >= 0;
                }
            }
        }
        return can;
    }

    private static boolean follows(CellTest before, CellTest test) {
        return numberOf(test, 0) == numberOf(before, 0) + 1 && numberOf(test, 1) == numberOf(before, 1) + 1;
    }

    private static int numberOf(CellTest test, int table) {
        return test.column().in(table).columns().get(0).column();
    }

    /** Adds runs of the columns that are not compared. */
    private static List<Expression> withGapsFilled(
            TreeMap<Integer, Expression> compared, Spelled spelling, Catalog catalog, int table) {
        int width = catalog.table(table).source().columns().size();
        List<Expression> runs = new ArrayList<>();
        for (int column = 0;
                column < width;
                column += runs.get(runs.size() - 1).operands().size()) {
            Expression known = compared.get(column);
            int end = Objects.requireNonNullElse(compared.higherKey(column), width);
            runs.add(known != null ? known : run(spelling, catalog, table, column, end));
        }
        return List.copyOf(runs);
    }

    private static Expression run(Spelled spelling, Catalog catalog, int table, int from, int to) {
        List<Expression> columns = new ArrayList<>();
        for (int column = from; column < to; column++) {
            columns.add(catalog.valueOf(new ColumnId(table, column)));
        }
        return new Expression(spelling, columns, DataType.TEXT);
    }
}
