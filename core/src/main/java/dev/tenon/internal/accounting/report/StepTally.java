package dev.tenon.internal.accounting.report;

import dev.tenon.internal.plan.expression.Side;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of the rows at one step. A {@link StepWatcher} fills one for each worker, and they are added up. */
public final class StepTally implements Serializable {
    private static final long serialVersionUID = 1;

    /** Element n counts left rows with 2^(n-1) to 2^n - 1 partners. */
    final long[] matchesPerRow = new long[Long.SIZE];

    long leftBlank;
    long rightMatched;
    long rightPassedOver;
    long rightBlank;

    private final KeyVariety variety;
    private final KeySample unmatchedLeftKeys;
    private final KeySample rightKeys;
    private final RepeatedKeys manyToManyKeys;
    private final RepeatedKeys heavyKeys;
    private final NullTexts nullTexts = new NullTexts();

    /** Made when it is first needed, since a join of hundreds of tables has hundreds of tallies. */
    private @Nullable FrequentKeys frequentUnmatchedKeys;

    StepTally(int sampleCapacity, KeyVariety variety) {
        this.variety = variety;
        unmatchedLeftKeys = new KeySample(sampleCapacity);
        rightKeys = new KeySample(sampleCapacity);
        manyToManyKeys = new RepeatedKeys(sampleCapacity / 3);
        heavyKeys = new RepeatedKeys(sampleCapacity / 3);
    }

    /** Adds what became of one side's rows. It takes over the other's samples of that side. */
    synchronized void add(StepTally other, Side side) {
        variety.add(other.variety);
        nullTexts.add(other.nullTexts);
        if (side == Side.RIGHT) {
            rightKeys.add(other.rightKeys);
            rightMatched += other.rightMatched;
            rightPassedOver += other.rightPassedOver;
            rightBlank += other.rightBlank;
            return;
        }
        Arrays.setAll(matchesPerRow, bucket -> matchesPerRow[bucket] + other.matchesPerRow[bucket]);
        leftBlank += other.leftBlank;
        unmatchedLeftKeys.add(other.unmatchedLeftKeys);
        manyToManyKeys.add(other.manyToManyKeys);
        heavyKeys.add(other.heavyKeys);
        if (frequentUnmatchedKeys == null) {
            frequentUnmatchedKeys = other.frequentUnmatchedKeys;
        } else if (other.frequentUnmatchedKeys != null) {
            frequentUnmatchedKeys.add(other.frequentUnmatchedKeys);
        }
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

    public KeyVariety variety() {
        return variety;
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
