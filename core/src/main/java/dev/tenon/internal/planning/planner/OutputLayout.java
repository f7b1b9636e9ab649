package dev.tenon.internal.planning.planner;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Display;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.text.JsonSpeller;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.HiveText;
import dev.tenon.internal.plan.expression.JsonMembers;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.Native;
import dev.tenon.internal.plan.expression.Operation;
import dev.tenon.internal.plan.expression.Spelled;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the cells of one output are: runs of text, which a scan can spell ahead, if the format allows; else a value for
 * each column.
 *
 * @param lineStyle null unless the cells are runs of text
 */
record OutputLayout(List<Expression> cells, @Nullable TextStyle lineStyle, OutputFormat format) {
    /**
     * @param displays one for each column
     * @param staysInRows whether the writer must be given rows, and not finished lines
     * @param tables how many the join has
     */
    static OutputLayout of(
            List<BoundJoin.OutputColumn> wanted,
            List<Display> displays,
            OutputFormats formats,
            boolean hasNames,
            boolean staysInRows,
            int tables) {
        List<Column> columns = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        boolean isParquet = formats.format() == Format.PARQUET;
        boolean findsTypes = false;
        for (BoundJoin.OutputColumn column :
                OutputFormat.isForLakes(formats.format()) ? CaseClashes.resolve(wanted) : wanted) {
            Display display = displays.get(columns.size());
            findsTypes |= display.typing().isAuto();
            boolean isUntypedNull =
                    column.value().columns().isEmpty() && !column.value().type().hasValues();
            columns.add(new Column(
                    column.name(),
                    isUntypedNull ? DataType.TEXT : column.value().type(),
                    display));
            boolean mayBeNative = isParquet && !display.typing().isAuto();
            values.add(mayBeNative ? Native.wherePossible(column.value()) : column.value());
        }
        boolean isJson = OutputFormat.isJson(formats.format()) && !columns.isEmpty();
        boolean renders = !staysInRows && !findsTypes && (isJson || OutputFormat.isDelimited(formats.format()));
        OutputFormat format = formats.complete(List.copyOf(columns), hasNames, renders);
        if (renders && format.format() == Format.HIVE) {
            values.replaceAll(value -> HiveText.of(value, format.style()));
        }
        return renders
                ? new OutputLayout(
                        runsOf(values, format, tables), isJson ? JsonMembers.LINE_STYLE : format.style(), format)
                : new OutputLayout(values, null, format);
    }

    private static List<Expression> runsOf(List<Expression> values, OutputFormat format, int tables) {
        List<Expression> runs = new ArrayList<>();
        int leftEnd = tables == 2 ? addRunWithMergedKeys(values, format, runs) : 0;
        for (int start = leftEnd, end; start < values.size(); start = end) {
            int table = tableOf(values.get(start));
            end = start + 1;
            while (table >= 0 && end < values.size() && tableOf(values.get(end)) == table) {
                end++;
            }
            runs.add(new Expression(spellingOf(format, start, end), values.subList(start, end), DataType.TEXT));
        }
        return runs;
    }

    /**
     * The left table's columns are one run even where its keys are merged: its own if it has the row, and else the right
     * table's keys among nulls. Returns how many values it took.
     */
    private static int addRunWithMergedKeys(List<Expression> values, OutputFormat format, List<Expression> runs) {
        List<Expression> own = new ArrayList<>();
        List<Expression> standIns = new ArrayList<>();
        for (Expression value : values) {
            boolean isMerged = value.operation() == Coalesce.FIRST_PRESENT;
            Expression left = isMerged ? value.operand(0) : value;
            if (!(left.operation() instanceof TableColumn column && column.table() == 0 && column.column() >= 0)) {
                break;
            }
            own.add(left);
            standIns.add(isMerged ? value.operand(1) : Literal.NULL);
        }
        Operation spelling = own.isEmpty() ? null : spellingOf(format, 0, own.size());
        if (spelling == null || own.equals(values.subList(0, own.size()))) {
            return 0;
        }
        runs.add(Coalesce.FIRST_RUN.of(List.of(
                new Expression(spelling, own, DataType.TEXT), new Expression(spelling, standIns, DataType.TEXT))));
        return own.size();
    }

    private static Operation spellingOf(OutputFormat format, int start, int end) {
        if (!OutputFormat.isJson(format.format())) {
            return new Spelled(format.style());
        }
        return new JsonMembers(
                start == 0 ? "{" : "",
                Column.namesOf(format.columns().subList(start, end)),
                end == format.columns().size() ? JsonSpeller.closingOf(format.format()) : "");
    }

    /** -1 unless one table's scan can compute it. */
    private static int tableOf(Expression value) {
        BitSet tables = value.tables();
        return tables.cardinality() == 1 && !Layouts.isKnownLate(value) ? tables.nextSetBit(0) : -1;
    }

    Projection toProjection(@Nullable Expression filter) {
        return new Projection(filter, null, cells, lineStyle);
    }
}
