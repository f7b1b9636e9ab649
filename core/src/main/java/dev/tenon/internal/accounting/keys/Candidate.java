package dev.tenon.internal.accounting.keys;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A possible key, of one pair of columns or several.
 *
 * @param likelihood what speaks for it apart from its overlap
 * @param doubt why it should be checked, or empty
 */
record Candidate(List<Pair> parts, Overlap overlap, double likelihood, String doubt) {
    /** Equal ones stay in the order of their columns. */
    static final Comparator<Candidate> BEST_FIRST = Comparator.comparingDouble(candidate -> -candidate.score());

    private static final double EACH_FURTHER_PART = 0.95;

    static Candidate of(Pair pair, double weight, String doubt) {
        return new Candidate(List.of(pair), pair.overlap(), pair.likelihood() * weight, doubt);
    }

    static Candidate of(List<Pair> parts, Overlap overlap) {
        double least = parts.stream().mapToDouble(Pair::likelihood).min().orElseThrow();
        return new Candidate(parts, overlap, least * Math.pow(EACH_FURTHER_PART, parts.size() - 1), "");
    }

    Candidate measuredAs(Overlap measured) {
        return new Candidate(parts, measured, likelihood, doubt);
    }

    List<KeyColumn> columns() {
        return parts.stream()
                .flatMap(part -> Stream.of(part.left(), part.right()))
                .toList();
    }

    double score() {
        return overlap.strength() * likelihood;
    }

    /** Whether enough rows meet. Names that agree make up for a small overlap, such as that of two months' customers. */
    boolean holds() {
        boolean isNamed = parts.stream().allMatch(part -> part.kinship().compareTo(ColumnName.Kinship.GENERIC) >= 0);
        if (isNamed && doubt.isEmpty()) {
            return overlap.identifiesRows()
                    ? overlap.mostShare() >= 0.01
                    : overlap.mostShare() >= 0.5 && overlap.leastShare() >= 0.1 && overlap.commonKeys() > 2;
        }
        double variety = (double) overlap.commonKeys()
                / Math.min(overlap.left().seenKeys(), overlap.right().seenKeys());
        boolean isAkin = parts.stream().allMatch(part -> part.kinship() != ColumnName.Kinship.NONE);
        return overlap.identifiesRows()
                ? overlap.mostShare() >= 0.3
                        && (overlap.commonKeys() >= 10 || (overlap.commonKeys() > 1 && variety > 0.6))
                : overlap.leastShare() >= (isAkin && overlap.commonKeys() >= 100 ? 0.25 : 0.5)
                        && overlap.commonKeys() >= 20;
    }
}
