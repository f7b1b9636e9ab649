package dev.tenon.internal.planning.compare;

import dev.tenon.Format;
import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.Scale;
import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.expression.Apart;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.GridCell;
import dev.tenon.internal.plan.expression.Sameness;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.planning.bind.TablePair;
import dev.tenon.internal.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the two cells of a column are compared.
 *
 * @param encoded equal bytes, or two nulls, where the cells are the same
 * @param rule the one that the user gave
 * @param tolerance how far apart values may be that are not equal
 */
record CellTest(
        LinedUp column,
        KeyPair encoded,
        @Nullable Match rule,
        @Nullable Tolerance tolerance) {
    /** Takes a column that both tables have. */
    static CellTest of(LinedUp column, @Nullable Match given, @Nullable Tolerance tolerance, TablePair tables) {
        Match rule = tolerance == null ? given : ruleFor(tolerance, given, column, tables);
        boolean emptyIsNull = !tellsEmptyFromNull(tables, 0) || !tellsEmptyFromNull(tables, 1);
        KeyPair encoded = given == null && rule != null
                ? tables.comparisons().measuredCells(column.in(0), column.in(1), rule)
                : tables.comparisons().cells(column.in(0), column.in(1), rule, emptyIsNull);
        return new CellTest(column, encoded, rule, tolerance);
    }

    static boolean tellsEmptyFromNull(TablePair tables, int table) {
        Source source = tables.catalog().table(table).source();
        return !(source.firstContent() instanceof TextContent) && source.format() != Format.XLSX;
    }

    private static Match ruleFor(Tolerance tolerance, @Nullable Match given, LinedUp column, TablePair tables) {
        boolean isTime = given == Match.DATE || given == Match.TIME;
        boolean isNumber = given == Match.NUMBER || given == Match.AMOUNT;
        boolean isNeither = given != null && !isTime && !isNumber;
        for (int table = 0; given == null && table < 2; table++) {
            DataType type = column.in(table).type();
            isNumber |= type.isNumber();
            isTime |= List.of(DataType.Base.DATE, DataType.Base.TIME, DataType.Base.TIMESTAMP)
                    .contains(type.base());
        }
        if (isNeither) {
            throw new UsageException("--within needs numbers, dates or times, but --match gives "
                    + Words.quoted(column.name()) + " another rule");
        }
        if (!isNumber && !isTime) {
            Scale seen = tables.comparisons().scaleOfText(List.of(column.in(0), column.in(1)), tolerance);
            isNumber = seen == Scale.NUMBER;
            isTime = seen == Scale.INSTANT;
        }
        if (isNumber || isTime) {
            tolerance.requireUnitOf(isNumber ? Scale.NUMBER : Scale.INSTANT, column.name(), "");
        }
        return given != null ? given : isTime || tolerance.hasUnit() ? Match.TIME : Match.NUMBER;
    }

    /** For a pair of rows. */
    Expression differs() {
        return tolerance == null
                ? Sameness.DISTINCT.of(encoded.left(), encoded.right())
                : new Apart(tolerance).of(encoded.left(), encoded.right());
    }

    /** The two cells as a key that values near to each other share. See {@link GridCell}. */
    KeyPair onGrid(int widthInLimits, int shiftInLimits) {
        if (tolerance == null || tolerance.amount().signum() == 0) {
            return encoded;
        }
        GridCell cell = new GridCell(tolerance, widthInLimits, shiftInLimits);
        return new KeyPair(
                cell.of(encoded.left()), cell.of(encoded.right()), Match.EXACT, /* keepsBothColumns= */ true);
    }

    Ledger.Entry entry() {
        // Another rule could make other cells differ, or change how rows pair.
        boolean takesAdvice = rule == null && !column.isKey();
        String words =
                (rule == null ? "" : Words.option(rule)) + (tolerance == null ? "" : ", within " + tolerance.text());
        return new Ledger.Entry(column.index(), takesAdvice ? subject() : null, rule, words);
    }

    private String subject() {
        TableColumn own = column.in(0).columns().get(0);
        boolean isPlain = own.columnName().equals(column.name());
        return isPlain ? ColumnRef.quote(column.name()) : own.tableName() + "." + (own.column() + 1);
    }
}
