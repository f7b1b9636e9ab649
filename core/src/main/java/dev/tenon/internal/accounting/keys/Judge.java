package dev.tenon.internal.accounting.keys;

import dev.tenon.internal.accounting.keys.ColumnName.Kinship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which single pairs of columns could be keys. Any two counters overlap, so for those something else must speak. */
final class Judge {
    private static final String DOUBT = "unrelated numbers would overlap too";
    private static final int MOST_WITNESSES = 6;
    private static final double LEAST_AGREEMENT = 0.6;

    private final List<Pair> pairs;
    private final List<Pair> counters = new ArrayList<>();

    /** Pairs that would agree, row by row, if the tables had the same rows. */
    private final List<Pair> witnesses;

    Judge(List<Pair> pairs) {
        this.pairs = pairs;
        this.witnesses = pairs.stream()
                .filter(pair ->
                        pair.overlap().commonKeys() > 1 && pair.overlap().mostShare() >= 0.5)
                .filter(pair -> !(pair.left().countsRows() && pair.right().countsRows()))
                .filter(pair -> pair.kinship() == Kinship.CLOSE || !Counters.overlapByChance(pair.left(), pair.right()))
                .sorted(Comparator.comparingLong(pair -> -pair.overlap().commonKeys()))
                .limit(MOST_WITNESSES)
                .toList();
    }

    /** @param mayMissOverlap whether the samples may share no key though the tables do */
    List<Candidate> candidates(boolean mayMissOverlap) {
        List<Candidate> candidates = new ArrayList<>();
        for (Pair pair : pairs) {
            Candidate plain = Candidate.of(pair, 1, "");
            if (plain.holds() || (mayMissOverlap && isPlausible(pair))) {
                Candidate judged = Counters.overlapByChance(pair.left(), pair.right()) ? ofNumbers(pair) : plain;
                if (judged != null) {
                    candidates.add(judged);
                    Pair looser = pair.overlap().commonKeys() == 0 ? pair.loosened() : null;
                    if (looser != null) {
                        double weight = judged.likelihood() / pair.likelihood();
                        candidates.add(Candidate.of(looser, weight, judged.doubt()));
                    }
                }
            }
        }
        return candidates;
    }

    /** Those with one name that were turned down, since the user may know better. */
    List<Pair> counters() {
        return counters;
    }

    private static boolean isPlausible(Pair pair) {
        return pair.overlap().identifiesRows()
                && (pair.kinship() != Kinship.NONE
                        || (!pair.left().isContent() && pair.left().looksLike(pair.right())));
    }

    private @Nullable Candidate ofNumbers(Pair pair) {
        Overlap overlap = pair.overlap();
        Kinship kinship = pair.kinship();
        boolean bothUnique = overlap.left().isNearlyUnique() && overlap.right().isNearlyUnique();
        if (kinship == Kinship.CLOSE || (kinship == Kinship.GENERIC && !bothUnique)) {
            return Candidate.of(pair, 0.95, "");
        }
        boolean mayBeIds = kinship != Kinship.NONE
                || (pair.left().words.isOfKey() && pair.right().words.isOfKey());
        if (bothUnique && mayBeIds && isBorneOut(pair)) {
            return Candidate.of(pair, 1, "");
        }
        if (kinship == Kinship.GENERIC) {
            boolean bothCount = pair.left().countsRows() && pair.right().countsRows();
            boolean isSlight = overlap.leastShare() < 0.25
                    && pair.left().sample.isWhole()
                    && pair.right().sample.isWhole();
            if (!bothCount && !isSlight) {
                return Candidate.of(pair, 0.5, DOUBT);
            }
            counters.add(pair);
            return null;
        }
        return !bothUnique && overlap.identifiesRows() && spanOneRange(pair) ? Candidate.of(pair, 0.6, DOUBT) : null;
    }

    /** Whether the rows that it pairs agree in another column too, as those of two exports of one table do. */
    private boolean isBorneOut(Pair pair) {
        for (Pair witness : witnesses) {
            if (!witness.sharesColumnWith(pair) && pair.overlap().commonKeys() > 1) {
                long agreeing =
                        new Composites().overlapOf(List.of(pair, witness)).commonKeys();
                // Where most rows have one value, any two agree.
                double chance = witness.left().tally(witness.leftReading()).chanceOfEquality();
                if (agreeing > 1
                        && agreeing >= pair.overlap().commonKeys() * (chance + LEAST_AGREEMENT * (1 - chance))
                        && chance <= 0.5) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A column that refers to another table's counter uses all of its range, and nothing outside it. */
    private static boolean spanOneRange(Pair pair) {
        long[] one = pair.left().wholeNumbers();
        long[] other = pair.right().wholeNumbers();
        boolean leftIsKey = pair.overlap().left().isNearlyUnique();
        long shared = Math.min(one[one.length - 1], other[other.length - 1]) - Math.max(one[0], other[0]);
        long whole = Math.max(one[one.length - 1], other[other.length - 1]) - Math.min(one[0], other[0]);
        return (leftIsKey ? pair.overlap().right() : pair.overlap().left()).matchedShare() >= 0.8
                && Math.min(one.length, other.length) >= 20
                && shared >= 0.9 * whole;
    }
}
