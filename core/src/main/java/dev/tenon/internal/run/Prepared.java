package dev.tenon.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.planner.Planner;
import dev.tenon.internal.planning.planner.Target;
import dev.tenon.internal.planning.request.Request;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A request that is planned, with its outputs found and guarded. Nothing has been written.
 *
 * @param unmatched by the number of their table
 * @param summaryFiles in the order of the request's
 * @param requiredPercents by the number of their table
 */
record Prepared(
        BoundJoin join,
        Plan plan,
        Destination output,
        Map<Integer, Target> unmatched,
        @Nullable Destination rejects,
        List<Destination> summaryFiles,
        Map<Integer, BigDecimal> requiredPercents) {

    static Prepared of(Request request, Inputs inputs, boolean yieldsRows) {
        Planner planner = new Planner(request, inputs);
        Destinations destinations =
                new Destinations(inputs.storages(), planner.listings(), request.resources.engine == Engine.HADOOP);
        Target output = new Target(request.output, destinations.ofTable(request.output), yieldsRows);
        Destination rejects = request.rejectsPath == null ? null : destinations.ofFile(request.rejectsPath);
        List<Destination> summaryFiles = new ArrayList<>();
        for (Request.SummaryFile file : request.summaryFiles) {
            summaryFiles.add(destinations.ofFile(file.path()));
        }

        BoundJoin join = planner.bind();
        Map<Integer, Target> unmatched = new HashMap<>();
        for (Request.Given<WriteOptions> given : request.unmatched) {
            Target target = new Target(given.value(), destinations.ofTable(given.value()), /* isRows= */ false);
            if (unmatched.put(tableOf(given, join, "--unmatched"), target) != null) {
                throw new UsageException("--unmatched is given twice for " + given.subject());
            }
        }
        Map<Integer, BigDecimal> requiredPercents = new TreeMap<>();
        for (Request.Given<BigDecimal> given : request.requiredPercents) {
            requiredPercents.put(tableOf(given, join, "--require-match"), given.value());
        }
        Plan plan = planner.plan(join, output, unmatched);
        return new Prepared(join, plan, output.destination(), unmatched, rejects, summaryFiles, requiredPercents);
    }

    /** A table goes by its name in the join, or by the name of its files where a query gave it an alias. */
    private static int tableOf(Request.Given<?> given, BoundJoin join, String option) {
        List<ReadOptions> byAlias = new ArrayList<>();
        List<ReadOptions> byFile = new ArrayList<>();
        for (BoundJoin.Table table : join.tables()) {
            ReadOptions named = new ReadOptions();
            named.name = table.name();
            byAlias.add(named);
            if (!byFile.contains(table.options())) {
                byFile.add(table.options());
            }
        }
        String name = requireNonNull(given.subject());
        TableNames aliases = new TableNames(byAlias);
        int ofFile = aliases.find(name) < 0 && byFile.size() == byAlias.size() ? new TableNames(byFile).find(name) : -1;
        return ofFile >= 0 ? ofFile : aliases.require(name, option);
    }
}
