package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of the rows at one step. Each row is told to it once, by one thread. */
public final class StepTally implements Serializable {
    private static final long serialVersionUID = 1;

    /**
     * Once a key with this many left rows multiplies rows, lighter ones cannot be the hint's, and workers count only some
     * batches. So in a join with more matched rows than this, any key's count may be an estimate.
     */
    public static final long DOMINANT_KEY_ROWS = 20_000;

    private static final int HEAVY_KEYS = 10;

    /** So many unmatched keys are sampled whatever the gate says, to be shown if nothing matches. */
    private static final int FIRST_KEYS = 3;

    /** Element n counts left rows with 2^(n-1) to 2^n - 1 partners. */
    private final long[] matchesPerRow = new long[Long.SIZE];

    private final KeyVariety gate;
    private final LooseRank ranks = new LooseRank();
    private final KeySample unmatchedLeftKeys;
    private final KeySample rightKeys;
    private final HeavyKeys manyToManyKeys = new HeavyKeys(1);
    private final HeavyKeys heavyKeys = new HeavyKeys(HEAVY_KEYS);
    private final NullTexts nullTexts = new NullTexts();

    /** Made when it is first needed, since a join of hundreds of tables has hundreds of tallies. */
    private @Nullable FrequentKeys frequentUnmatchedKeys;

    private long leftBlank;
    private long rightMatched;
    private long rightBlank;

    private long firstTableMatched;

    /** For a join whose counts nobody reads. */
    public StepTally() {
        this(0, new KeyVariety());
    }

    StepTally(int sampleCapacity, KeyVariety gate) {
        this.gate = gate;
        unmatchedLeftKeys = new KeySample(sampleCapacity);
        rightKeys = new KeySample(sampleCapacity);
    }

    public void leftMatched(long partners) {
        matchesPerRow[bucketOf(partners)]++;
    }

    /** Takes the rows at the first {@code count} of {@code starts}. */
    public void leftUnmatched(byte[] bytes, int[] starts, int count) {
        matchesPerRow[0] += count;
        int shapes = 0;
        for (int index = 0; index < count; index++) {
            leftBlank += Row.hasBlankKey(bytes, starts[index]) ? 1 : 0;
            shapes |= KeyVariety.shapeOf(bytes, starts[index]);
        }
        gate.note(shapes);
        if (gate.isOpen() || unmatchedLeftKeys.size() < FIRST_KEYS) {
            for (int index = 0; index < count; index++) {
                sampleLeft(bytes, starts[index]);
            }
        }
    }

    private void sampleLeft(byte[] bytes, int row) {
        int rank = ranks.of(bytes, row);
        if (unmatchedLeftKeys.admits(rank)) {
            unmatchedLeftKeys.keepToMeet(rightKeys, bytes, row, rank);
        }
        if (rank != LooseRank.NONE) {
            frequentUnmatchedKeys().offer(bytes, row, rank);
        }
    }

    /** Takes every right row, before any left row comes. */
    public void rightRows(Block block) {
        byte[] bytes = block.bytes();
        boolean needsShapes = !gate.hasSeenVariety();
        int shapes = 0;
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            rightBlank += Row.hasBlankKey(bytes, row) ? 1 : 0;
            shapes |= needsShapes ? KeyVariety.shapeOf(bytes, row) : 0;
        }
        gate.note(shapes);
    }

    public void addRightMatched(long rows) {
        rightMatched += rows;
    }

    /** Takes a right row whose fate is known. */
    public void sampleRight(byte[] bytes, int row, boolean matched) {
        int rank = ranks.of(bytes, row);
        if (rightKeys.admits(rank)) {
            rightKeys.keep(bytes, row, rank, matched);
        }
    }

    /** Counts rows of the first table that matched at every step. Only the last of several steps does. */
    public void addFirstTableMatched(long rows) {
        firstTableMatched += rows;
    }

    public synchronized void add(StepTally other) {
        addLeftRows(other);
        addRightRows(other);
        manyToManyKeys.add(other.manyToManyKeys);
        heavyKeys.add(other.heavyKeys);
    }

    /** Adds only what became of left rows, from a join whose right rows were copies. */
    public synchronized void addLeftRows(StepTally other) {
        Arrays.setAll(matchesPerRow, bucket -> matchesPerRow[bucket] + other.matchesPerRow[bucket]);
        unmatchedLeftKeys.add(other.unmatchedLeftKeys);
        if (frequentUnmatchedKeys == null) {
            frequentUnmatchedKeys = other.frequentUnmatchedKeys;
        } else if (other.frequentUnmatchedKeys != null) {
            frequentUnmatchedKeys.add(other.frequentUnmatchedKeys);
        }
        gate.add(other.gate);
        leftBlank += other.leftBlank;
        firstTableMatched += other.firstTableMatched;
    }

    /** Adds only what became of right rows, from a join whose left rows were copies. */
    public synchronized void addRightRows(StepTally other) {
        rightKeys.add(other.rightKeys);

        nullTexts.add(other.nullTexts);
        gate.add(other.gate);
        rightMatched += other.rightMatched;
        rightBlank += other.rightBlank;
    }

    /**
     * Gives the true size of a matched key whose rows were joined in several places.
     *
     * @param partnersTold how many partners its left rows were said to have
     */
    public synchronized void recountKey(byte[] bytes, int row, long leftRows, long rightRows, long partnersTold) {
        long moved = Math.min(leftRows, matchesPerRow[bucketOf(partnersTold)]);
        matchesPerRow[bucketOf(partnersTold)] -= moved;
        matchesPerRow[bucketOf(rightRows)] += moved;
        heavyKeys.forget(bytes, row);
        heavyKeys.offer(bytes, row, leftRows, rightRows);
        if (leftRows > 1 && rightRows > 1) {
            manyToManyKeys.forget(bytes, row);
            manyToManyKeys.offer(bytes, row, leftRows, rightRows);
        }
    }

    private static int bucketOf(long partners) {
        return Long.SIZE - Long.numberOfLeadingZeros(partners);
    }

    /** Without the empty buckets at the end. */
    public List<Long> matchesPerRow() {
        List<Long> buckets = new ArrayList<>();
        for (long rows : matchesPerRow) {
            buckets.add(rows);
        }
        while (buckets.size() > 2 && buckets.get(buckets.size() - 1) == 0) {
            buckets.remove(buckets.size() - 1);
        }
        return List.copyOf(buckets);
    }

    public long leftMatchedRows() {
        long rows = 0;
        for (int bucket = 1; bucket < matchesPerRow.length; bucket++) {
            rows += matchesPerRow[bucket];
        }
        return rows;
    }

    public KeyVariety gate() {
        return gate;
    }

    /** Those with a blank key too. */
    public long leftUnmatchedRows() {
        return matchesPerRow[0];
    }

    public long leftBlankRows() {
        return leftBlank;
    }

    public long rightMatchedRows() {
        return rightMatched;
    }

    public long rightBlankRows() {
        return rightBlank;
    }

    public long firstTableMatchedRows() {
        return firstTableMatched;
    }

    public KeySample unmatchedLeftKeys() {
        return unmatchedLeftKeys;
    }

    public FrequentKeys frequentUnmatchedKeys() {
        if (frequentUnmatchedKeys == null) {
            frequentUnmatchedKeys = new FrequentKeys(unmatchedLeftKeys.capacity());
        }
        return frequentUnmatchedKeys;
    }

    /** Matched and not. The matched ones are the left's matched keys too. */
    public KeySample rightKeys() {
        return rightKeys;
    }

    public HeavyKeys manyToManyKeys() {
        return manyToManyKeys;
    }

    public HeavyKeys heavyKeys() {
        return heavyKeys;
    }

    public NullTexts nullTexts() {
        return nullTexts;
    }
}
