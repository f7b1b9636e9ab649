package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Resolves a join that is given by keys and a kind, as {@code tenon join} gives it. */
public final class JoinBinder implements Binder {
    private static final String SCORE_NAME = "_score";

    @Override
    public BoundJoin bind(Request request, TableNames names, Opener opener) {
        refuseMisuse(request);
        boolean lacksKey = request.keys.isEmpty() && request.matching.loose.isEmpty() && request.kind != JoinKind.CROSS;
        if (lacksKey) {
            opener.expectNoRun();
        }
        List<BoundJoin.Table> tables = new ArrayList<>();
        boolean header = false;
        for (int table = 0; table < names.count(); table++) {
            int number = table;
            Source source = opener.open(
                    table,
                    new Wanted(hasName -> wantedOf(request, new Operand.Reader(names, hasName))
                            .get(number)));
            tables.add(new BoundJoin.Table(names.get(table), request.tables.get(table), source, null));
            header |= source.named();
        }
        Catalog catalog = new Catalog(tables);
        if (lacksKey) {
            throw KeyBinder.noKeys(catalog, opener.adviseOnKey(tables));
        }
        MatchRules rules = new MatchRules(request.matches, names, catalog);
        Comparisons comparisons = new Comparisons(catalog, rules, opener, request);
        OperandBinder binder = new OperandBinder(comparisons);
        int shownTables = Step.writesPairs(request.kind) ? names.count() : 1;
        ColumnScope scope = new ColumnScope(catalog, names, new MergedKeys(), 0, shownTables, List.of());
        List<BoundJoin.OutputColumn> score = scoreOf(request, catalog);

        Operand.Reader reader = new Operand.Reader(names, scope::hasName);
        List<BoundJoin.Step> steps = new StepBinder(
                        new KeyBinder(scope, binder, comparisons, request.kind),
                        comparisons,
                        KeySets.parse(request, reader))
                .bind(catalog, request.kind);
        Selection selection = new Selection(request.selection, reader);
        List<BoundJoin.OutputColumn> columns = selection.bind(binder, scope.seeing(score));
        for (BoundJoin.OutputColumn unselected : score) {
            if (columns.stream().noneMatch(column -> column.value().equals(unselected.value()))) {
                OutputNames taken = new OutputNames(catalog);
                columns.forEach(column -> taken.reserve(column.name()));
                columns.add(new BoundJoin.OutputColumn(taken.distinct(unselected.name()), unselected.value()));
            }
        }

        ColumnScope withOutput = scope.seeing(columns);
        reader = new Operand.Reader(names, withOutput::hasName);
        List<Expression> conditions = new ArrayList<>();
        for (String condition : request.conditions) {
            conditions.add(scope.refusingHiddenTables(
                    binder.bindCondition(reader.read(condition), withOutput, "--where"), "--where"));
        }
        List<SortTerm> order = new Sorting(request.sorting, reader).bind(binder, withOutput, comparisons);
        rules.refuseUnused();
        return new BoundJoin(
                tables,
                steps,
                columns,
                Junction.allOf(conditions),
                order,
                header || selection.givesNames(),
                Long.MAX_VALUE);
    }

    /** The column that {@code --fuzzy} adds to pairs, or none. */
    private static List<BoundJoin.OutputColumn> scoreOf(Request request, Catalog catalog) {
        if (!request.matching.isFuzzy() || !Step.writesPairs(request.kind)) {
            return List.of();
        }
        Expression score = TableColumn.noted(TableColumn.SCORE, catalog.table(0).name(), SCORE_NAME, Similarity.SCORE);
        return List.of(new BoundJoin.OutputColumn(SCORE_NAME, score));
    }

    /** How the options refer to each table. */
    private static List<Wanted> wantedOf(Request request, Operand.Reader reader) {
        List<Wanted> wanted = new ArrayList<>();
        for (int table = 0; table < reader.tables().count(); table++) {
            wanted.add(new Wanted());
        }
        KeySets.parse(request, reader).noteIn(wanted);
        new Selection(request.selection, reader).noteIn(wanted);
        for (String condition : request.conditions) {
            reader.read(condition).noteIn(wanted);
        }
        new Sorting(request.sorting, reader).noteIn(wanted);
        return wanted;
    }

    private static void refuseMisuse(Request request) {
        if (request.tables.size() < 2) {
            throw new UsageException("a join takes two or more tables");
        }
        KeySets.refuseMisuse(request);
        for (String condition : request.conditions) {
            if (condition.isBlank()) {
                throw new UsageException("--where needs a condition");
            }
        }
        if (request.kind == JoinKind.CROSS && !request.keys.isEmpty()) {
            throw new UsageException("--cross pairs every row with every row, so it takes no --on");
        }
        if (!Step.writesPairs(request.kind) && request.tables.size() > 2) {
            throw new UsageException("--" + Words.option(request.kind) + " takes two tables");
        }
    }
}
