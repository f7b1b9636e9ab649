package dev.tenon.internal.accounting.report;

import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What became of the rows at one step. A {@link StepWatcher} fills one for each worker, and they are added up. */
public final class StepTally implements Serializable {
    private static final long serialVersionUID = 1;

    /** Element n counts left rows with 2^(n-1) to 2^n - 1 partners. */
    final long[] matchesPerRow = new long[Long.SIZE];

    long leftBlank;
    long rightMatched;
    long rightPassedOver;
    long rightBlank;

    private final RepeatedKeys manyToManyKeys;
    private final RepeatedKeys heavyKeys;
    private final NullTexts nullTexts = new NullTexts();
    private final LooseTally loose = new LooseTally();
    private long[] matchedByRound = new long[0];

    StepTally(int keyCapacity) {
        manyToManyKeys = new RepeatedKeys(keyCapacity);
        heavyKeys = new RepeatedKeys(keyCapacity);
    }

    /** Adds what became of one side's rows. It takes over the other's keys of that side. */
    synchronized void add(StepTally other, Side side) {

        nullTexts.add(other.nullTexts);
        if (side == Side.RIGHT) {

            rightMatched += other.rightMatched;
            rightPassedOver += other.rightPassedOver;
            rightBlank += other.rightBlank;
            return;
        }
        Arrays.setAll(matchesPerRow, bucket -> matchesPerRow[bucket] + other.matchesPerRow[bucket]);
        leftBlank += other.leftBlank;
        loose.add(other.loose);
        for (int round = 0; round < other.matchedByRound.length; round++) {
            addMatched(round, other.matchedByRound[round]);
        }

        manyToManyKeys.add(other.manyToManyKeys);
        heavyKeys.add(other.heavyKeys);
    }

    /**
     * Gives the true size of a matched key whose rows were joined in several places.
     *
     * @param partnersTold how many partners its left rows were said to have
     */
    public synchronized void recountKey(byte[] bytes, int row, long leftRows, long partners, long partnersTold) {
        long moved = Math.min(leftRows, matchesPerRow[bucketOf(partnersTold)]);
        matchesPerRow[bucketOf(partnersTold)] -= moved;
        matchesPerRow[bucketOf(partners)] += moved;
        heavyKeys.set(bytes, row, leftRows, partners);
        if (leftRows > 1 && partners > 1) {
            manyToManyKeys.set(bytes, row, leftRows, partners);
        }
    }

    void addMatched(int round, long leftRows) {
        if (round >= matchedByRound.length) {
            matchedByRound = Arrays.copyOf(matchedByRound, round + 1);
        }
        matchedByRound[round] += leftRows;
    }

    /** The left rows that found their partners by one set of keys. */
    public long matchedRows(int round) {
        return round < matchedByRound.length ? matchedByRound[round] : 0;
    }

    public LooseTally loose() {
        return loose;
    }

    static int bucketOf(long partners) {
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
        return matchesPerRow[1] + multipliedRows();
    }

    /** Left rows with several partners. */
    public long multipliedRows() {
        long rows = 0;
        for (int bucket = 2; bucket < matchesPerRow.length; bucket++) {
            rows += matchesPerRow[bucket];
        }
        return rows;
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

    /** Right rows that some left row could have had, and none was given. */
    public long passedOverRows() {
        return rightPassedOver;
    }

    public long rightBlankRows() {
        return rightBlank;
    }

    public RepeatedKeys manyToManyKeys() {
        return manyToManyKeys;
    }

    /** Those that repeat on either side, if the keys are profiled. */
    public RepeatedKeys heavyKeys() {
        return heavyKeys;
    }

    public NullTexts nullTexts() {
        return nullTexts;
    }
}
