package dev.tenon.internal.planning.planner;

import dev.tenon.Format;
import dev.tenon.JoinKind;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.Cell;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Constant;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Slot;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.OutputNames;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out one output: as runs of text that are rendered while scanning if it can, and else as a value per column. */
final class OutputLayout {
    private static final String INDICATOR_NAME = "_match";

    private final BoundJoin join;
    private final Layouts layouts;
    private final Request request;
    private final int lastStep;
    private final List<Cell> cells = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();

    /** The result. */
    record Laid(Projection projection, OutputFormat format) {}

    OutputLayout(BoundJoin join, Layouts layouts, Request request) {
        this.join = join;
        this.layouts = layouts;
        this.request = request;
        this.lastStep = join.steps().size() - 1;
    }

    Laid forJoin(Target target) {
        OutputFormats formats = new OutputFormats(target, join.tables().get(0).source());
        Map<Integer, DataType> declared =
                DeclaredTypes.resolve(request, join, target.isRows() ? Format.JSON : formats.format());
        boolean renders = renders(join.columns(), formats, target) && join.limitRows() == Long.MAX_VALUE;
        addColumns(join.columns(), declared, renders ? formats.style() : null);
        if (request.indicator) {
            OutputNames names = new OutputNames(new Catalog(join.tables()));
            columns.forEach(column -> names.reserve(column.name()));
            columns.add(new Column(names.distinct(INDICATOR_NAME), DataType.TEXT));
            JoinKind kind = join.steps().get(0).kind();
            // A semi join writes no right row, though each of its rows has one.
            cells.add(new Cell(List.of(), new Constant(Kind.TEXT, "both"), kind != JoinKind.SEMI));
        }
        return laid(formats, renders, join.header(), layouts.condition(lastStep, join.filter()));
    }

    /** A table's own columns, for its unmatched rows. */
    Laid forTable(int table, Target target) {
        Source source = join.tables().get(table).source();
        List<BoundJoin.OutputColumn> own = new ArrayList<>();
        OutputNames names = new OutputNames(new Catalog(join.tables()));
        for (Column column : source.columns()) {
            String name =
                    column.name().isEmpty() ? join.tables().get(table).name() + "_" + (own.size() + 1) : column.name();
            own.add(new BoundJoin.OutputColumn(names.distinct(name), Term.of(new ColumnId(table, own.size()))));
        }
        OutputFormats formats = new OutputFormats(target, source);
        boolean renders = renders(own, formats, target);
        addColumns(own, Map.of(), renders ? formats.style() : null);
        return laid(formats, renders, source.named(), null);
    }

    private Laid laid(OutputFormats formats, boolean renders, boolean hasNames, @Nullable Condition filter) {
        OutputFormat format = formats.complete(List.copyOf(columns), hasNames, renders);
        Projection projection = renders
                ? new Projection.Lines(List.copyOf(cells), filter, format.style())
                : new Projection.Columns(List.copyOf(cells), filter);
        return new Laid(projection, format);
    }

    private boolean renders(List<BoundJoin.OutputColumn> wanted, OutputFormats formats, Target target) {
        boolean renders =
                request.resources.seams.rendersEarly && !target.isRows() && OutputFormat.isDelimited(formats.format());
        for (BoundJoin.OutputColumn column : wanted) {
            renders &= column.choices().size() == 1 && column.fallback().kind() == Kind.NULL;
        }
        // The indicator's words are not rendered, so they must need no quotes.
        return renders
                && !(request.indicator
                        && Character.isLetter(formats.style().delimiter().charAt(0)));
    }

    private void addColumns(
            List<BoundJoin.OutputColumn> wanted, Map<Integer, DataType> declared, @Nullable TextStyle style) {
        for (BoundJoin.OutputColumn column : wanted) {
            DataType type = declared.get(columns.size());
            columns.add(new Column(column.name(), type != null ? type : typeOf(column)));
            if (style == null) {
                addValue(column, type);
            }
        }
        for (int start = 0, end; style != null && start < wanted.size(); start = end) {
            end = start + 1;
            while (end < wanted.size()
                    && tableOf(wanted.get(start)) >= 0
                    && tableOf(wanted.get(end)) == tableOf(wanted.get(start))) {
                end++;
            }
            addRun(wanted.subList(start, end), style);
        }
    }

    /** -1 for a merged key. */
    private static int tableOf(BoundJoin.OutputColumn column) {
        Term term = column.choices().get(0);
        return term.columns().size() == 1 ? term.first().table() : -1;
    }

    private void addRun(List<BoundJoin.OutputColumn> run, TextStyle style) {
        List<Integer> rest = new ArrayList<>();
        for (BoundJoin.OutputColumn column : run.subList(1, run.size())) {
            rest.add(column.choices().get(0).first().column());
        }
        Pick pick = layouts.pick(lastStep, run.get(0).choices().get(0), first -> {
            List<Integer> runColumns = new ArrayList<>(rest);
            runColumns.add(0, first.column());
            return new Slot.Rendered(List.copyOf(runColumns), style);
        });
        String nulls = String.join(style.delimiter(), Collections.nCopies(run.size(), style.nullText()));
        cells.add(new Cell(List.of(pick), new Constant(Kind.TEXT, nulls), /* isIndicator= */ false));
    }

    private void addValue(BoundJoin.OutputColumn column, @Nullable DataType declared) {
        List<Pick> choices = new ArrayList<>();
        for (Term term : column.choices()) {
            choices.add(layouts.pick(
                    lastStep,
                    term,
                    id -> declared == null
                            ? new Slot.Plain(id.column())
                            : new Slot.Typed(
                                    id.column(),
                                    declared,
                                    layouts.keyPart(id, DeclaredTypes.readingOf(declared))
                                            .rule())));
        }
        cells.add(new Cell(List.copyOf(choices), column.fallback(), /* isIndicator= */ false));
    }

    private DataType typeOf(BoundJoin.OutputColumn column) {
        DataType type = DeclaredTypes.ofConstant(column.fallback());
        for (Term term : column.choices()) {
            for (ColumnId id : term.columns()) {
                DataType own = join.tables()
                        .get(id.table())
                        .source()
                        .columns()
                        .get(id.column())
                        .type();
                type = type == null ? own : type.union(own);
            }
        }
        return type == null ? DataType.TEXT : type;
    }
}
