package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Resolves a join that is given by keys and a kind, as {@code tenon join} gives it. */
public final class JoinBinder implements Binder {
    @Override
    public BoundJoin bind(Request request, TableNames names, Opener opener) {
        refuseMisuse(request);
        List<KeySpec> keys = KeySpec.parseAll(request.keys, names);
        Selection selection = new Selection(request.selection, names);
        List<Wanted> wanted = new ArrayList<>();
        for (int table = 0; table < names.count(); table++) {
            wanted.add(new Wanted());
        }
        for (KeySpec key : keys) {
            key.noteIn(wanted);
        }
        selection.noteIn(wanted);

        List<BoundJoin.Table> tables = new ArrayList<>();
        int shownTables = Step.writesPairs(request.kind) ? names.count() : 1;
        boolean header = selection.givesNames();
        for (int table = 0; table < names.count(); table++) {
            Source source = opener.open(table, wanted.get(table));
            tables.add(new BoundJoin.Table(names.get(table), request.tables.get(table), source, null));
            header |= source.named();
        }
        Catalog catalog = new Catalog(tables);
        MergedKeys merged = new MergedKeys();
        MatchRules rules = new MatchRules(request.matches, names, catalog);
        List<BoundJoin.Step> steps = new KeyBinder(
                        catalog, new Comparisons(catalog, rules, opener, request), request.kind, merged)
                .bind(keys);
        rules.refuseUnused();
        return new BoundJoin(
                tables, steps, selection.bind(catalog, merged, shownTables), null, List.of(), header, Long.MAX_VALUE);
    }

    private static void refuseMisuse(Request request) {
        if (request.tables.size() < 2) {
            throw new UsageException("a join takes two or more tables");
        }
        if (request.kind == JoinKind.CROSS && !request.keys.isEmpty()) {
            throw new UsageException("--cross pairs every row with every row, so it takes no --on");
        }
        if (!Step.writesPairs(request.kind) && request.tables.size() > 2) {
            throw new UsageException("--" + Words.option(request.kind) + " takes two tables");
        }
    }
}
