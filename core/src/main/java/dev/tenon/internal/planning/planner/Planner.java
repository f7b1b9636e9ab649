package dev.tenon.internal.planning.planner;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.format.Surveyor;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Operator;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.bind.Binder;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.JoinBinder;
import dev.tenon.internal.planning.bind.QueryBinder;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.compare.DiffBinder;
import dev.tenon.internal.planning.compare.UpdateBinder;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.planning.source.FirstRows;
import dev.tenon.internal.planning.source.Guesses;
import dev.tenon.internal.planning.source.Lister;
import dev.tenon.internal.planning.source.Listing;
import dev.tenon.internal.planning.source.Parts;
import dev.tenon.internal.planning.source.SourceOpener;
import dev.tenon.internal.planning.source.Titles;
import dev.tenon.internal.words.Advice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plans one request. */
public final class Planner implements Binder.Opener {
    private final Request request;
    private final Inputs inputs;
    private final KeyAdviser adviser;
    private final List<Listing> listings = new ArrayList<>();
    private final Guesses guesses = new Guesses();
    private final BitSet readAgain = new BitSet();
    private @Nullable Surveyor surveyor;

    /** Says which key two tables likely have, or gives null. */
    public interface KeyAdviser {
        @Nullable
        String adviseOn(List<BoundJoin.Table> tables);
    }

    /** Lists the tables' files, and reads none yet. */
    public Planner(Request request, Inputs inputs, KeyAdviser adviser) {
        this.adviser = adviser;
        this.request = withAdvice(request);
        this.inputs = inputs;
        Map<Object, Integer> firstWithPath = new HashMap<>();
        for (ReadOptions table : request.tables) {
            Integer earlier =
                    firstWithPath.putIfAbsent(table.content != null ? table.content : table.path, listings.size());
            if (earlier != null) {
                readAgain.set(earlier);
                readAgain.set(listings.size());
            }
            listings.add(earlier != null ? listings.get(earlier) : list(table, inputs));
        }
    }

    private static Listing list(ReadOptions table, Inputs inputs) {
        return table.content == null
                ? Parts.list(table.path, inputs.storages())
                : Lister.alone(table.path, inputs.given(table.path, table.content.get()));
    }

    private static Request withAdvice(Request request) {
        TableNames names = new TableNames(request.tables);
        List<ReadOptions> tables = new ArrayList<>();
        for (ReadOptions table : request.tables) {
            ReadOptions named = table.copy();
            named.advice = new Advice(names.get(tables.size()));
            tables.add(named);
        }
        Request named = request.copy();
        named.tables = tables;
        return named;
    }

    public List<Listing> listings() {
        return listings;
    }

    public boolean readsPipe() {
        boolean any = false;
        for (Listing listing : listings) {
            for (Listing.Listed listed : listing.files()) {
                any |= listed.file().isPipe();
            }
        }
        return any;
    }

    public Guesses guesses() {
        return guesses;
    }

    /** Lets a cluster read what must be read whole before a table's columns are known. */
    public void surveyWith(@Nullable Surveyor cluster) {
        surveyor = cluster;
    }

    public BoundJoin bind() {
        Binder binder = switch (request.changes.task) {
            case JOIN -> request.query == null ? new JoinBinder() : QueryBinder.load();
            case DIFF -> new DiffBinder();
            case UPDATE -> new UpdateBinder();
        };
        return FilterPushdown.apply(binder.bind(request, new TableNames(request.tables), this));
    }

    @Override
    public void willReadAgain(int table) {
        readAgain.set(table);
    }

    @Override
    public Source open(int table, Wanted wanted) {
        return open(table, request.tables.get(table), wanted);
    }

    /** A table that was opened with no column in mind, opened again if titles stand above its header. */
    public BoundJoin.Table belowTitles(int number, BoundJoin.Table table) {
        Source source = Titles.passOver(
                table.source(), request.tables.get(number), (options, wanted) -> open(number, options, wanted));
        return new BoundJoin.Table(table.name(), table.options(), source, null);
    }

    private Source open(int table, ReadOptions options, Wanted wanted) {
        Listing listing = listings.get(table);
        if (readAgain.get(table)) {
            List<Listing.Listed> files = new ArrayList<>();
            for (Listing.Listed listed : listing.files()) {
                files.add(new Listing.Listed(
                        inputs.rereadable(listed.file()), listed.partitionNames(), listed.partitionValues()));
            }
            listing = listing.withFiles(files);
        }
        if (options.dateFormat != null) {
            // Refuses a slip in the pattern now.
            new TimeReader(options.notation());
        }
        return new SourceOpener(listing, options, wanted, inputs, request.resources, guesses, surveyor).open();
    }

    @Override
    public void expectNoRun() {
        guesses.allow();
    }

    @Override
    public @Nullable String adviseOnKey(List<BoundJoin.Table> tables) {
        try {
            return tables.size() == 2
                    ? adviser.adviseOn(List.of(belowTitles(0, tables.get(0)), belowTitles(1, tables.get(1))))
                    : null;
        } finally {
            // The error that follows does not rest on them, so it needs no second try.
            guesses.withdraw();
        }
    }

    @Override
    public boolean sample(Source source, BitSet wantedColumns, Predicate<Fields> taker) {
        return new FirstRows(source, taker, inputs, request.resources).read(wantedColumns);
    }

    /**
     * Lays out a bound join.
     *
     * @param sides the side outputs that are wanted, by name
     */
    public Plan plan(BoundJoin join, Target output, Map<String, Target> sides) {
        refuseMisuse(join);
        Outputs outputs = new Outputs(join, request, output, sides);
        OutputLayout main = outputs.ofJoin();
        OperatorLayout layout = new OperatorLayout(join, request, outputs);
        List<Operator> operators = layout.operators(main);
        Resources resources = request.resources;
        ScanRules scanRules = new ScanRules(
                request.strict, request.rejectsPath != null, resources.maxRowBytes(), resources.seams.guesser);
        return new Plan(
                layout.scans(),
                operators,
                main.format(),
                outputs.sideOutputs(),
                scanRules,
                new KeyHasher(ThreadLocalRandom.current().nextLong(), resources.seams.hashMask),
                join.limitRows() <= request.failAboveRows ? Long.MAX_VALUE : request.failAboveRows,
                request.ordered || !join.order().isEmpty(),
                request.counting);
    }

    private void refuseMisuse(BoundJoin join) {
        String pairingOption = request.indicator
                ? "--indicator"
                : !request.unmatched.isEmpty()
                        ? "--unmatched"
                        : !request.requiredPercents.isEmpty()
                                ? "--require-match"
                                : request.cardinality != null ? "--validate" : null;
        if (pairingOption != null && join.steps().isEmpty()) {
            throw new UsageException(pairingOption + " takes two or more tables");
        }
        if (join.limitRows() != Long.MAX_VALUE
                && join.order().isEmpty()
                && !(request.unmatched.isEmpty() && request.requiredPercents.isEmpty())) {
            throw new UsageException("--unmatched and --require-match need the whole join, which LIMIT cuts short");
        }
    }
}
