package dev.tenon.internal.planning.planner;

import dev.tenon.Format;
import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.SideOutput;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Indicator;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.OutputNames;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The columns and formats of a join's output, and of its side outputs. */
final class Outputs {
    private static final String INDICATOR_NAME = "_match";
    private static final String ROUND_NAME = "_on";
    private static final String MISSING_NAME = "_missing";

    private final BoundJoin join;
    private final Request request;
    private final Catalog catalog;
    private final Target main;
    private final Map<String, Target> sides;
    private final Map<String, SideOutput> laidOut = new TreeMap<>();

    /** @param sides by name */
    Outputs(BoundJoin join, Request request, Target main, Map<String, Target> sides) {
        this.join = join;
        this.request = request;
        this.catalog = new Catalog(join.tables());
        this.main = main;
        this.sides = sides;
    }

    OutputLayout ofJoin() {
        OutputFormats formats = new OutputFormats(main, join.tables().get(0).source());
        Format format = main.isRows() ? Format.JSON : formats.format();
        List<BoundJoin.OutputColumn> columns = DeclaredTypes.apply(request, join, format);
        if (request.fill != null) {
            Filling filling = new Filling(request.fill, join, format);
            for (int index = 0; index < columns.size(); index++) {
                boolean isDeclared = !columns.get(index)
                        .value()
                        .equals(join.columns().get(index).value());
                columns.set(index, filling.apply(columns.get(index), isDeclared));
            }
        }
        if (request.indicator) {
            OutputNames names = new OutputNames(catalog);
            columns.forEach(column -> names.reserve(column.name()));
            columns.add(new BoundJoin.OutputColumn(names.distinct(INDICATOR_NAME), indicator()));
            if (!request.matching.fallbacks.isEmpty()) {
                columns.add(new BoundJoin.OutputColumn(names.distinct(ROUND_NAME), matchingRound()));
            }
        }
        if (request.changes.task == ChangeOptions.Task.UPDATE && OutputFormat.isDelimited(format)) {
            keepMastersHeader(columns);
        }
        if (main.isRows() && request.autoTypes) {
            throw new UsageException("types can be found only for a file, since all its rows must be seen first");
        }
        // Only rows can be cut at a limit, and an expansion makes nothing else.
        boolean staysInRows = main.isRows() || join.limitRows() != Long.MAX_VALUE || join.expansion() != null;
        return OutputLayout.of(
                columns,
                new Displays(request, join).ofJoin(columns, format),
                formats,
                join.header(),
                staysInRows || !request.resources.seams.rendersEarly,
                join.tables().size());
    }

    /** Delimited text can have the empty and repeated names that other formats cannot. */
    private void keepMastersHeader(List<BoundJoin.OutputColumn> columns) {
        BoundJoin.Table master = join.tables().get(0);
        for (int index = 0;
                master.source().named() && master.options().prefix == null && index < columns.size();
                index++) {
            String name = catalog.nameOf(new ColumnId(0, index));
            columns.set(
                    index, new BoundJoin.OutputColumn(name, columns.get(index).value()));
        }
    }

    CellTyping typing() {
        Format format = main.isRows()
                ? Format.JSON
                : new OutputFormats(main, join.tables().get(0).source()).format();
        return new CellTyping(format, DeclaredTypes.byPlace(request, join));
    }

    private Expression indicator() {
        List<String> names = new ArrayList<>();
        List<Expression> presences = new ArrayList<>();
        for (int table = 0; table < join.tables().size(); table++) {
            names.add(join.tables().get(table).name());
            // A semi join writes no right row, though each of its rows has one.
            boolean isSemi = table > 0 && join.steps().get(table - 1).kind() == JoinKind.SEMI;
            presences.add(isSemi ? presences.get(0) : join.mayLack(table) ? rowIdOf(table) : Literal.text(""));
        }
        return new Expression(new Indicator(names), presences, DataType.TEXT);
    }

    private Expression matchingRound() {
        Expression round =
                TableColumn.noted(TableColumn.ROUND, join.tables().get(0).name(), ROUND_NAME, DataType.TEXT);
        return join.steps().get(0).kind() == JoinKind.SEMI
                ? round
                : Functions.caseOf(List.of(Check.IS_NOT_NULL.of(rowIdOf(1))), List.of(round), null);
    }

    Expression rowIdOf(int table) {
        return TableColumn.rowId(table, join.tables().get(table).name());
    }

    /** What a step writes of a table's unmatched rows, or null if they are not wanted. */
    @Nullable
    Projection unmatchedRows(int table, int step) {
        OutputLayout layout = step < join.asGiven().steps().size() ? ofUnmatched(table, step) : null;
        // An earlier step may have kept rows that the first table had no part in.
        boolean mayLackTable = table == 0 && step > 0 && join.mayLack(0);
        return layout == null ? null : layout.toProjection(mayLackTable ? Check.IS_NOT_NULL.of(rowIdOf(0)) : null);
    }

    /**
     * Adds a side output to the plan, if the request wants it. It takes rows with a slot for each column.
     *
     * @return null if it is not wanted
     */
    @Nullable
    SideOutput addSide(String name, List<Column> columns) {
        Target target = sides.get(name);
        if (target != null) {
            OutputFormats formats =
                    new OutputFormats(target, join.tables().get(0).source());
            List<Column> shown = new Displays(request, join).ofSide(columns, formats.format());
            laidOut.put(
                    name, new SideOutput(name, formats.complete(shown, /* hasNames= */ true, /* rendered= */ false)));
        }
        return laidOut.get(name);
    }

    /** Call it once the operators are laid out. */
    List<SideOutput> sideOutputs() {
        List<SideOutput> all = new ArrayList<>();
        for (int table = 0; table < join.tables().size(); table++) {
            OutputLayout layout = ofUnmatched(table, 0);
            if (layout != null) {
                all.add(new SideOutput(SideOutput.ofUnmatched(table), layout.format()));
            }
        }
        all.addAll(laidOut.values());
        return List.copyOf(all);
    }

    /** A table's own columns. The first table is joined at every step, so of several it also says which. */
    private @Nullable OutputLayout ofUnmatched(int number, int step) {
        Target target = sides.get(SideOutput.ofUnmatched(number));
        if (target == null) {
            return null;
        }
        BoundJoin.Table table = join.tables().get(number);
        List<BoundJoin.OutputColumn> columns = new ArrayList<>();
        OutputNames names = new OutputNames(catalog);
        for (ColumnId column : catalog.columnsOf(number)) {
            String own = catalog.nameOf(column);
            String name = own.isEmpty() ? table.name() + "_" + (column.column() + 1) : own;
            columns.add(new BoundJoin.OutputColumn(names.distinct(name), catalog.valueOf(column)));
        }
        if (number == 0 && join.asGiven().steps().size() > 1) {
            Expression missing = Literal.text(join.tables().get(step + 1).name());
            columns.add(new BoundJoin.OutputColumn(names.distinct(MISSING_NAME), missing));
        }
        OutputFormats formats = new OutputFormats(target, table.source());
        return OutputLayout.of(
                columns,
                new Displays(request, join).ofUnmatched(columns, formats.format()),
                formats,
                table.source().named(),
                !request.resources.seams.rendersEarly,
                join.tables().size());
    }
}
