package dev.tenon.internal.planning.planner;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.planning.bind.Binder;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.JoinBinder;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.planning.source.Lister;
import dev.tenon.internal.planning.source.Listing;
import dev.tenon.internal.planning.source.SourceOpener;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** Plans one request. */
public final class Planner implements Binder.Opener {
    private final Request request;
    private final Inputs inputs;
    private final List<Listing> listings = new ArrayList<>();
    private final BitSet readAgain = new BitSet();

    /** Lists the tables' files, and reads none yet. */
    public Planner(Request request, Inputs inputs) {
        this.request = request;
        this.inputs = inputs;
        Map<String, Integer> firstWithPath = new HashMap<>();
        for (ReadOptions table : request.tables) {
            Integer earlier = firstWithPath.putIfAbsent(table.path, listings.size());
            if (earlier != null) {
                readAgain.set(earlier);
                readAgain.set(listings.size());
            }
            listings.add(earlier != null ? listings.get(earlier) : Lister.list(table.path, inputs.storages()));
        }
    }

    public List<Listing> listings() {
        return listings;
    }

    public BoundJoin bind() {
        Binder binder = request.query == null ? new JoinBinder() : Plugins.load(Binder.class, "SQL", "tenon-sql");
        return binder.bind(request, new TableNames(request.tables), this);
    }

    @Override
    public void willReadAgain(int table) {
        readAgain.set(table);
    }

    @Override
    public Source open(int table, Wanted wanted) {
        Listing listing = listings.get(table);
        if (readAgain.get(table)) {
            List<Listing.Listed> files = new ArrayList<>();
            for (Listing.Listed listed : listing.files()) {
                files.add(new Listing.Listed(
                        inputs.rereadable(listed.file()), listed.partitionNames(), listed.partitionValues()));
            }
            listing = new Listing(listing.path(), files, listing.folders(), listing.namedAlone());
        }
        ReadOptions options = request.tables.get(table);
        if (options.dateFormat != null) {
            new KeyRule(Match.DATE, options.dateFormat, null).newEncoder();
        }
        return new SourceOpener(listing, options, wanted, inputs, request.resources).open();
    }

    /**
     * Lays out a bound join.
     *
     * @param unmatched the outputs of unmatched rows, by the number of their table
     */
    public Plan plan(BoundJoin join, Target output, Map<Integer, Target> unmatched) {
        refuseMisuse(join);
        Layouts layouts = new Layouts(join, request.nullsEqual);
        OutputLayout.Laid main = new OutputLayout(join, layouts, request).forJoin(output);
        List<Step> steps = new StepLayout(join, layouts, request).steps(main.projection());
        Map<Integer, Scan.Unmatched> unmatchedPlans = new HashMap<>();
        for (Map.Entry<Integer, Target> entry : unmatched.entrySet()) {
            OutputLayout.Laid own = new OutputLayout(join, layouts, request).forTable(entry.getKey(), entry.getValue());
            unmatchedPlans.put(entry.getKey(), new Scan.Unmatched(own.projection(), own.format()));
        }
        List<Scan> tables = new ArrayList<>();
        for (BoundJoin.Table table : join.tables()) {
            int index = tables.size();
            tables.add(new Scan(table.name(), table.source(), layouts.rowLayout(index), unmatchedPlans.get(index)));
        }
        Resources resources = request.resources;
        ScanRules scanRules = new ScanRules(
                request.strict, request.rejectsPath != null, resources.maxRowBytes(), resources.seams.guesser);
        return new Plan(
                List.copyOf(tables),
                steps,
                main.format(),
                scanRules,
                new KeyHasher(ThreadLocalRandom.current().nextLong(), resources.seams.hashMask),
                join.limitRows(),
                join.limitRows() <= request.failAboveRows ? Long.MAX_VALUE : request.failAboveRows,
                request.ordered,
                resources.seams.counts ? request.counting : Counting.NOTHING);
    }

    private void refuseMisuse(BoundJoin join) {
        String twoTableOption = request.indicator
                ? "--indicator"
                : !request.unmatched.isEmpty()
                        ? "--unmatched"
                        : !request.requiredPercents.isEmpty() ? "--require-match" : null;
        if (twoTableOption != null && join.tables().size() > 2) {
            throw new UsageException(twoTableOption + " takes two tables");
        }
        if (join.limitRows() != Long.MAX_VALUE
                && !(request.unmatched.isEmpty() && request.requiredPercents.isEmpty())) {
            throw new UsageException("--unmatched and --require-match need the whole join, which LIMIT cuts short");
        }
    }
}
