package dev.tenon.internal.accounting.keys;

import java.util.Arrays;

/** The different keys in a sample, and the rows of each. */
final class Tally {
    /** The low bits of a hash give way to a row's number, so that one sort groups the keys and keeps their rows in order. */
    private static final int ROW_BITS = 22;

    final int rows;
    final int filled;
    final int distinct;
    final boolean refusesSome;

    private final double sampledShare;
    private final long[] keys;
    private final int[] counts;

    /** Rows whose key was seen in one place only. */
    private int localRows;

    /** Rows that repeat a key from another place, and not that of the row before. */
    private int scatteredRepeats;

    /** @param hashes one for each row, which it may change */
    Tally(long[] hashes, double sampledShare) {
        this.rows = hashes.length;
        this.sampledShare = sampledShare;
        int kept = 0;
        boolean anyRefused = false;
        for (int row = 0; row < rows; row++) {
            anyRefused |= hashes[row] == ValueHasher.REFUSED;
            if (ValueHasher.isKey(hashes[row])) {
                hashes[kept++] = hashes[row] >> ROW_BITS << ROW_BITS | row;
            }
        }
        Arrays.sort(hashes, 0, kept);
        int[] rowsOfKey = new int[kept];
        int found = 0;
        for (int start = 0, end = 1; start < kept; start = end++) {
            int places = 1;
            for (; end < kept && hashes[end] >> ROW_BITS == hashes[start] >> ROW_BITS; end++) {
                places += hashes[end] == hashes[end - 1] + 1 ? 0 : 1;
            }
            localRows += places == 1 ? end - start : 0;
            scatteredRepeats += places - 1;
            rowsOfKey[found] = end - start;
            hashes[found++] = hashes[start] >> ROW_BITS;
        }
        filled = kept;
        distinct = found;
        refusesSome = anyRefused;
        keys = Arrays.copyOf(hashes, found);
        counts = Arrays.copyOf(rowsOfKey, found);
    }

    /** What the two tables would show if they were joined, as far as their samples tell. */
    Overlap with(Tally right) {
        int common = 0;
        long leftRows = 0;
        long rightRows = 0;
        for (int mine = 0, theirs = 0; mine < distinct && theirs < right.distinct; ) {
            long key = keys[mine];
            long other = right.keys[theirs];
            if (key == other) {
                common++;
                leftRows += counts[mine];
                rightRows += right.counts[theirs];
            }
            mine += key <= other ? 1 : 0;
            theirs += other <= key ? 1 : 0;
        }
        return new Overlap(side(leftRows, right), right.side(rightRows, this), common);
    }

    /** That two rows which are drawn at random have the same key. */
    double chanceOfEquality() {
        return Arrays.stream(counts)
                        .mapToDouble(count -> (double) count * count)
                        .sum()
                / filled
                / filled;
    }

    private Overlap.Side side(long matchedRows, Tally other) {
        double share = matchedRows == 0 ? 0 : matchedRows / other.coverage() / rows;
        return new Overlap.Side(Math.min(1, share), uniqueness(), distinct, refusesSome);
    }

    /** The chance that the sample has the key of any given row. Keys that were seen just once stand for those that were not. */
    private double coverage() {
        return 1 - (1 - sampledShare) * localRows / filled;
    }

    /** Two rows from different places are seldom both in a small sample, so each such repeat stands for many. */
    private double uniqueness() {
        return distinct == 0 ? 0 : distinct / (filled + scatteredRepeats * (1 / sampledShare - 1));
    }
}
