package dev.tenon.internal.run;

import dev.tenon.DataException;
import dev.tenon.FoundKeys;
import dev.tenon.UsageException;
import dev.tenon.internal.accounting.keys.KeyFinder;
import dev.tenon.internal.accounting.keys.TableRows;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.GuessedContent;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.Split;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.planner.Planner;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens and reads a request's tables for the {@link KeyFinder}, in this process whatever the engine. */
final class KeySearch implements TableRows {
    private static final int SCAN_CHUNK_BYTES = 128 << 10;

    private final List<BoundJoin.Table> tables;
    private final Resources resources;
    private final Inputs inputs;

    private KeySearch(List<BoundJoin.Table> tables, Resources resources, Inputs inputs) {
        this.tables = tables;
        this.resources = resources;
        this.inputs = inputs;
    }

    static FoundKeys find(Request request, Planner planner, Inputs inputs) {
        TableNames names = new TableNames(request.tables);
        if (request.query != null || names.count() < 1 || names.count() > 2) {
            throw new UsageException("keys are found for one table or two, and without a query");
        }
        for (int table = 0; names.count() == 2 && table < 2; table++) {
            planner.willReadAgain(table);
        }
        List<BoundJoin.Table> tables = new ArrayList<>();
        for (int table = 0; table < names.count(); table++) {
            Source source = planner.open(table, new Wanted());
            tables.add(planner.belowTitles(
                    table, new BoundJoin.Table(names.get(table), request.tables.get(table), source, null)));
        }
        return new KeyFinder(tables, new KeySearch(tables, request.resources, inputs), inputs.control())
                .find(KeySearch::readingOf, request.resources.threads);
    }

    private static String readingOf(Source source) {
        String found = Results.reading(source);
        String format = Words.option(source.format());
        return List.of(found.split(", ", -1)).contains(format)
                ? found
                : found.isEmpty() ? format : format + ", " + found;
    }

    /** What the error of a join without a key says of the likeliest one, or null. */
    static @Nullable String offer(List<BoundJoin.Table> tables, Resources resources, Inputs inputs) {
        FoundKeys.Key key;
        try {
            key = new KeyFinder(tables, new KeySearch(tables, resources, inputs), inputs.control()).likeliest();
        } catch (DataException | GuessedContent.WrongGuess leftForTheJoin) {
            return null;
        }
        return key == null
                ? null
                : "Going by the values, the likeliest" + (key.doubt().isEmpty() ? "" : ", though " + key.doubt() + ",")
                        + " is " + key.options();
    }

    @Override
    public Sampled sample(int table, List<Expression> columns, Lane lane) {
        return SpreadSample.read(planOf(columns), table, inputs, inputs.control(), lane);
    }

    @Override
    public void scan(int table, List<Expression> columns, List<? extends Lane> lanes) {
        Source source = tables.get(table).source();
        if (!new SideReader(planOf(columns), inputs, inputs.control())
                .read(table, Split.allOf(source), lanes, SCAN_CHUNK_BYTES, bad -> {})) {
            throw new DataException(
                    tables.get(table).name() + " cannot be read to its end. A join of it says where and why");
        }
    }

    private Plan planOf(List<Expression> columns) {
        List<Scan> scans = new ArrayList<>();
        for (BoundJoin.Table table : tables) {
            scans.add(new Scan(table.name(), table.source(), new Projection(null, null, columns, null)));
        }
        return Plan.ofScans(
                scans,
                new ScanRules(
                        /* strict= */ false, /* rejects= */ true, resources.maxRowBytes(), resources.seams.guesser));
    }
}
