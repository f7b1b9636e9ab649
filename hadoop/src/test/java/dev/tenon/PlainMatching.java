package dev.tenon;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** As-of, nearest, one-to-one and fallback matching by trying every pair. */
record PlainMatching(List<Set<Part>> rounds, Loose loose, BigDecimal within, boolean oneToOne, Multiple multiple) {
    enum Part {
        A,
        B,
        V
    }

    enum Loose {
        NONE,
        ASOF,
        NEAREST
    }

    /** A null is a blank. */
    record Line(int id, String a, String b, BigDecimal v) {
        Object get(Part key) {
            return key == Part.A ? a : key == Part.B ? b : v;
        }
    }

    record Pair(Line left, Line right, int round) {
        BigDecimal distance() {
            return left.v.subtract(right.v).abs();
        }
    }

    /** In the order of the left rows, and then of the right. */
    List<Pair> pairs(List<Line> left, List<Line> right) {
        List<Pair> chosen = new ArrayList<>();
        for (int round = 0; round < rounds.size(); round++) {
            List<Pair> candidates = new ArrayList<>();
            for (Line one : left) {
                boolean isFree = chosen.stream().noneMatch(pair -> pair.left.id == one.id);
                for (Line other : isFree ? right : List.<Line>of()) {
                    if (mayPair(new Pair(one, other, round))) {
                        candidates.add(new Pair(one, other, round));
                    }
                }
            }
            if (oneToOne) {
                takeOnce(candidates, round, chosen);
            } else {
                for (Line one : left) {
                    chosen.addAll(best(
                            candidates.stream()
                                    .filter(pair -> pair.left.id == one.id)
                                    .toList(),
                            round));
                }
            }
        }
        chosen.sort(Comparator.comparing((Pair pair) -> pair.left.id).thenComparing(pair -> pair.right.id));
        return chosen;
    }

    private boolean isLoose(int round) {
        return loose != Loose.NONE
                && (rounds.get(round).contains(Part.V) || rounds.stream().noneMatch(keys -> keys.contains(Part.V)));
    }

    private boolean mayPair(Pair pair) {
        for (Part key : rounds.get(pair.round)) {
            if (key != Part.V
                    && (pair.left.get(key) == null || !pair.left.get(key).equals(pair.right.get(key)))) {
                return false;
            }
        }
        return !isLoose(pair.round)
                || (pair.left.v != null
                        && pair.right.v != null
                        && (loose == Loose.NEAREST || pair.left.v.compareTo(pair.right.v) >= 0)
                        && (within == null || pair.distance().compareTo(within) <= 0));
    }

    private void takeOnce(List<Pair> candidates, int round, List<Pair> chosen) {
        if (isLoose(round)) {
            candidates.sort(Comparator.comparing(Pair::distance));
        }
        for (Pair candidate : candidates) {
            if (chosen.stream()
                    .noneMatch(pair -> pair.left.id == candidate.left.id || pair.right.id == candidate.right.id)) {
                chosen.add(candidate);
            }
        }
    }

    private List<Pair> best(List<Pair> candidates, int round) {
        List<Pair> tied = candidates;
        Multiple choice = multiple;
        if (isLoose(round) && !candidates.isEmpty()) {
            BigDecimal value = Collections.min(
                            candidates, Comparator.comparing(Pair::distance).thenComparing(pair -> pair.right.v))
                    .right
                    .v;
            tied = candidates.stream()
                    .filter(pair -> pair.right.v.compareTo(value) == 0)
                    .toList();
            choice = choice != Multiple.ALL ? choice : loose == Loose.ASOF ? Multiple.LAST : Multiple.FIRST;
        }
        return choice == Multiple.ALL || tied.isEmpty()
                ? tied
                : List.of(tied.get(choice == Multiple.FIRST ? 0 : tied.size() - 1));
    }
}
