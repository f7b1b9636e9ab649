package dev.tenon.internal.run;

import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.planning.planner.Target;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a request's outputs go. None of them would harm an input or another of them.
 *
 * @param unmatched in the order of the request's
 * @param sides the request's other side outputs, by name
 * @param summaryFiles in the order of the request's
 */
record Targets(
        Target output,
        List<Target> unmatched,
        Map<String, Target> sides,
        @Nullable Destination rejects,
        List<Destination> summaryFiles) {

    static Targets of(Request request, Destinations destinations, Inputs inputs, boolean yieldsRows) {
        List<WriteOptions> wanted = new ArrayList<>(List.of(request.output));
        for (Request.Given<WriteOptions> given : request.unmatched) {
            wanted.add(given.value());
        }
        wanted.addAll(request.sideOutputs.values());
        List<Target> tables = TableTargets.of(wanted, destinations, inputs);
        Target output = new Target(tables.get(0).options(), tables.get(0).destination(), yieldsRows);
        Destination rejects = request.rejectsPath == null ? null : destinations.ofFile(request.rejectsPath);
        List<Destination> summaryFiles = new ArrayList<>();
        for (Request.SummaryFile file : request.summaryFiles) {
            summaryFiles.add(destinations.ofFile(file.path()));
        }
        int next = 1 + request.unmatched.size();
        List<Target> unmatched = tables.subList(1, next);
        Map<String, Target> sides = new TreeMap<>();
        for (String name : request.sideOutputs.keySet()) {
            sides.put(name, tables.get(next++));
        }
        return new Targets(output, unmatched, sides, rejects, summaryFiles);
    }

    /** Whether no row is seen before the run ends. */
    boolean areStaged() {
        boolean all = !output.isRows() && output.destination().isStaged();
        for (Target target : unmatched) {
            all &= target.destination().isStaged();
        }
        for (Target target : sides.values()) {
            all &= target.destination().isStaged();
        }
        return all;
    }
}
