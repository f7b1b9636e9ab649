package dev.tenon.internal.accounting.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Looks for keys of several columns, by adding to the most promising ones a column at a time. */
final class Composites {
    private static final int MOST_PAIRS = 8;
    private static final int MOST_PARTS = 5;
    private static final int FOLLOWED = 4;

    private final IdentityHashMap<Pair, long[]> leftHashes = new IdentityHashMap<>();
    private final IdentityHashMap<Pair, long[]> rightHashes = new IdentityHashMap<>();

    /** Those with the fewest columns that tell rows apart. */
    List<Candidate> among(List<Pair> all, boolean mayMissOverlap) {
        List<Pair> pool = poolOf(all, mayMissOverlap);
        List<Candidate> growing = pool.stream()
                .map(pair -> Candidate.of(List.of(pair), pair.overlap()))
                .toList();
        List<Candidate> found = new ArrayList<>();
        Set<Set<Integer>> tried = new HashSet<>();
        for (int size = 2; size <= MOST_PARTS && found.stream().noneMatch(Composites::isEnough); size++) {
            List<Candidate> grown = new ArrayList<>();
            for (Candidate shorter : growing) {
                for (Pair next : pool) {
                    List<Pair> parts = new ArrayList<>(shorter.parts());
                    parts.add(next);
                    parts.sort(Comparator.comparingInt(part -> part.left().place));
                    Set<Integer> places =
                            parts.stream().map(part -> part.left().place).collect(Collectors.toSet());
                    if (places.size() == size && tried.add(places) && KeyOptions.agree(parts)) {
                        Overlap overlap = overlapOf(parts);
                        double before = Math.max(
                                shorter.overlap().uniqueness(), next.overlap().uniqueness());
                        if (overlap.uniqueness() > before) {
                            grown.add(Candidate.of(parts, overlap));
                        }
                    }
                }
            }
            grown.stream()
                    .filter(candidate -> candidate.overlap().identifiesRows())
                    .forEach(found::add);
            growing = grown.stream()
                    .filter(candidate -> candidate.overlap().uniqueness() < 1)
                    .sorted(Comparator.comparingDouble(Composites::promiseOf).reversed())
                    .limit(FOLLOWED)
                    .toList();
        }
        return found;
    }

    private static boolean isEnough(Candidate candidate) {
        return candidate.overlap().uniqueness() >= 1 && candidate.overlap().mostShare() >= 0.8;
    }

    /** A column that belongs to the key tells rows apart, and costs no matches. */
    private static double promiseOf(Candidate candidate) {
        Overlap overlap = candidate.overlap();
        return candidate.likelihood() * Math.pow(0.1 + overlap.mostShare(), 2) * Math.pow(overlap.uniqueness(), 0.25);
    }

    /** The pairs that could be part of a key, with each column in one of them at most. */
    private static List<Pair> poolOf(List<Pair> all, boolean mayMissOverlap) {
        List<Pair> pool = new ArrayList<>();
        all.stream()
                .filter(pair -> mayBePart(pair, mayMissOverlap))
                .sorted(Comparator.comparingDouble((Pair pair) -> pair.likelihood()
                                * (0.1
                                        + pair.overlap().mostShare()
                                        + pair.overlap().leastShare()))
                        .reversed())
                .forEachOrdered(pair -> {
                    if (pool.size() < MOST_PAIRS && pool.stream().noneMatch(pair::sharesColumnWith)) {
                        pool.add(pair);
                    }
                });
        return pool;
    }

    private static boolean mayBePart(Pair pair, boolean mayMissOverlap) {
        Overlap overlap = pair.overlap();
        if (overlap.uniqueness() >= 1
                || Math.max(overlap.left().seenKeys(), overlap.right().seenKeys()) < 2) {
            return false;
        }
        if (pair.kinship().compareTo(ColumnName.Kinship.GENERIC) >= 0) {
            return mayMissOverlap || overlap.mostShare() >= 0.3;
        }
        return overlap.leastShare() >= 0.8
                || (overlap.mostShare() >= 0.8 && !Counters.overlapByChance(pair.left(), pair.right()));
    }

    Overlap overlapOf(List<Pair> parts) {
        Pair first = parts.get(0);
        Tally left = tally(
                parts,
                part -> leftHashes.computeIfAbsent(part, unused -> part.left().hashes(part.leftReading())),
                first.left());
        Tally right = tally(
                parts,
                part -> rightHashes.computeIfAbsent(part, unused -> part.right().hashes(part.rightReading())),
                first.right());
        return left.with(right);
    }

    private static Tally tally(List<Pair> parts, Function<Pair, long[]> hashesOf, KeyColumn any) {
        long[] hashes = hashesOf.apply(parts.get(0)).clone();
        for (Pair part : parts.subList(1, parts.size())) {
            long[] next = hashesOf.apply(part);
            Arrays.setAll(hashes, row -> ValueHasher.combine(hashes[row], next[row]));
        }
        return new Tally(hashes, any.sample.share());
    }
}
