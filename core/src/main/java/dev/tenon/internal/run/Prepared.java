package dev.tenon.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.SideOutput;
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
 * @param sides where the plan's side outputs go, by name
 * @param requiredPercents by the number of their table
 */
record Prepared(
        BoundJoin join,
        Plan plan,
        Destination output,
        Map<String, Target> sides,
        @Nullable Destination rejects,
        Map<Integer, BigDecimal> requiredPercents) {

    static Prepared of(Request request, Planner planner, Targets targets) {
        BoundJoin join = planner.bind();
        if (join.steps().isEmpty()) {
            refuseOptionsOfJoins(request);
        }
        Map<String, Target> sides = new HashMap<>(targets.sides());
        for (int index = 0; index < request.unmatched.size(); index++) {
            Request.Given<WriteOptions> given = request.unmatched.get(index);
            if (sides.put(
                            SideOutput.ofUnmatched(tableOf(given, join.asGiven(), "--unmatched")),
                            targets.unmatched().get(index))
                    != null) {
                throw new UsageException("--unmatched is given twice for " + given.subject());
            }
        }
        Map<Integer, BigDecimal> requiredPercents = new TreeMap<>();
        for (Request.Given<BigDecimal> given : request.requiredPercents) {
            requiredPercents.put(tableOf(given, join.asGiven(), "--require-match"), given.value());
        }
        Plan plan = planner.plan(join, targets.output(), sides);
        // Hive's text spells a value by its column's type.
        boolean mayHideTypes = request.query != null
                || !request.selection.isEmpty()
                || plan.output().format() == Format.HIVE;
        planner.guesses().restOn(plan, mayHideTypes);
        return new Prepared(
                join.asGiven(), plan, targets.output().destination(), sides, targets.rejects(), requiredPercents);
    }

    /** With nothing to match, these could only mislead. */
    private static void refuseOptionsOfJoins(Request request) {
        if (request.cardinality != null || !request.requiredPercents.isEmpty() || !request.unmatched.isEmpty()) {
            throw new UsageException(
                    "--validate, --require-match and --unmatched need a join, but the query reads one table");
        }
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
