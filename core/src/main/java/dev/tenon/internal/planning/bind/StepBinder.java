package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.data.similar.Ranking;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.planning.request.MatchOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Makes each step from the sets of keys that belong to it. */
record StepBinder(KeyBinder keys, Comparisons comparisons, KeySets given) {
    List<BoundJoin.Step> bind(Catalog catalog, JoinKind kind) {
        if (given.sets().get(0).isEmpty() && kind != JoinKind.CROSS) {
            throw keys.noKeys();
        }
        List<BoundJoin.Step> steps = new ArrayList<>();
        int looseSteps = 0;
        for (int table = 1; table < catalog.tableCount(); table++) {
            KeySpec spec = given.loose();
            List<KeyBinder.Sides> loose = keys.sidesAt(table, spec == null ? List.of() : List.of(spec));
            List<List<KeyBinder.Sides>> sets = new ArrayList<>();
            for (List<KeySpec> set : given.sets()) {
                sets.add(keys.sidesAt(table, set));
            }
            if (sets.get(0).isEmpty() && loose.isEmpty() && kind != JoinKind.CROSS) {
                String name = catalog.table(table).name();
                throw new UsageException(
                        "no key joins " + name + " to a table before it. Add --on COLUMN=" + name + ".COLUMN");
            }
            if (!loose.isEmpty() && ++looseSteps > 1 && given.options().isFuzzy()) {
                throw new UsageException("--fuzzy joins one table. Say which, as in --fuzzy COLUMN="
                        + catalog.table(table).name() + ".COLUMN");
            }
            steps.add(stepOf(kind, sets, loose.isEmpty() ? null : loose.get(0)));
        }
        return steps;
    }

    private BoundJoin.Step stepOf(JoinKind kind, List<List<KeyBinder.Sides>> sets, KeyBinder.@Nullable Sides loose) {
        BitSet loosened = new BitSet();
        for (int round = 0; loose != null && round < sets.size(); round++) {
            loosened.set(round, sets.get(round).removeIf(loose::equals));
        }
        if (loose != null && loosened.isEmpty()) {
            loosened.set(0, sets.size());
        }
        // A cluster divides the rows by the keys that every round has.
        List<KeyBinder.Sides> common = new ArrayList<>(sets.get(0));
        for (List<KeyBinder.Sides> set : sets.subList(1, sets.size())) {
            common.retainAll(set);
        }
        if (loose != null && given.options().isFuzzy()) {
            // Words are weighed by all the right rows, so those must not be divided.
            common.clear();
        }
        List<KeyPair> own = new ArrayList<>();
        for (KeyBinder.Sides sides : common) {
            own.add(keyOf(sides));
        }
        boolean oneToOne = given.options().oneToOne;
        if (sets.size() == 1 && loose == null && !oneToOne) {
            return new BoundJoin.Step(kind, List.copyOf(own), null, null);
        }
        Comparisons.OrderRules orderRules = sets.stream().allMatch(List::isEmpty)
                ? Comparisons.OrderRules.NAMED_OR_BARE
                : Comparisons.OrderRules.NAMED;
        LooseKey looseKey = loose == null ? null : looseKeyOf(loose, orderRules);
        List<BoundJoin.Round> rounds = new ArrayList<>();
        for (List<KeyBinder.Sides> set : sets) {
            List<KeyPair> further = new ArrayList<>();
            for (KeyBinder.Sides sides : set) {
                if (!common.contains(sides)) {
                    further.add(keyOf(sides));
                }
            }
            int round = rounds.size();
            rounds.add(new BoundJoin.Round(nameOf(round), List.copyOf(further), loosened.get(round) ? looseKey : null));
        }
        return new BoundJoin.Step(kind, List.copyOf(own), null, new BoundJoin.Matching(List.copyOf(rounds), oneToOne));
    }

    private KeyPair keyOf(KeyBinder.Sides sides) {
        return given.sets().size() == 1 ? keys.mergedKeyOf(sides) : comparisons.key(sides.left(), sides.right());
    }

    private LooseKey looseKeyOf(KeyBinder.Sides sides, Comparisons.OrderRules orderRules) {
        MatchOptions.Loosening how = given.options().loose.get(0).how();
        if (how == MatchOptions.Loosening.FUZZY) {
            int minScore = Objects.requireNonNullElse(given.options().minScore, Ranking.DEFAULT_MIN_SCORE);
            return comparisons.similarTexts(sides.left(), sides.right(), new Similarity(minScore, null));
        }
        Comparison comparison = how == MatchOptions.Loosening.ASOF ? Comparison.AT_LEAST : null;
        return comparisons.neighbours(
                sides.left(),
                sides.right(),
                new Neighbour(comparison, given.options().within),
                given.options(),
                orderRules);
    }

    private String nameOf(int round) {
        StringJoiner typed = new StringJoiner(",");
        for (KeySpec key : given.sets().get(round)) {
            typed.add(key.text());
        }
        return typed.toString();
    }
}
