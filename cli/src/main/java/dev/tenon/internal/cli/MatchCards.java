package dev.tenon.internal.cli;

import dev.tenon.LooseMatches;
import dev.tenon.StepResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the report shows of how one step's rows found their partners. */
record MatchCards(
        String table, List<Chart> charts, @Nullable Doubtful doubtful) {
    record Chart(String title, String heading, List<Bar> bars) {}

    record Doubtful(String title, String heading, boolean hasKeys, List<LooseMatches.Pair> pairs) {}

    /** Empty for a step that goes by one set of equal keys. */
    static Optional<MatchCards> of(StepResult step) {
        List<Chart> charts = new ArrayList<>();
        if (!step.keySets().isEmpty()) {
            List<Bar> bars = new ArrayList<>();
            step.keySets().forEach(set -> bars.add(new Bar("matched", set.keys(), set.matched(), step.rows())));
            bars.add(new Bar("unmatched", "no match", step.unmatched(), step.rows()));
            charts.add(new Chart("Matches by set of keys", "Keys", bars));
        }
        Doubtful doubtful = null;
        if (step.looseMatches().isPresent()) {
            LooseMatches loose = step.looseMatches().get();
            boolean isScore = loose.measure().equals("score");
            String heading = isScore ? "Score" : "Distance";
            long all =
                    loose.spread().stream().mapToLong(LooseMatches.Band::rows).sum();
            List<Bar> bars = loose.spread().stream()
                    .map(band -> new Bar("matched", band.range(), band.rows(), all))
                    .toList();
            charts.add(new Chart("Spread of " + loose.measure() + "s", heading, bars));
            boolean hasKeys =
                    loose.weakest().stream().anyMatch(pair -> !pair.key().isEmpty());
            doubtful = loose.weakest().isEmpty()
                    ? null
                    : new Doubtful(
                            isScore ? "The weakest pairs" : "The furthest pairs", heading, hasKeys, loose.weakest());
        }
        return charts.isEmpty() ? Optional.empty() : Optional.of(new MatchCards(step.table(), charts, doubtful));
    }
}
