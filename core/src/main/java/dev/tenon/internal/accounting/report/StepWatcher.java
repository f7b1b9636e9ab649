package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.join.JoinObserver;
import dev.tenon.internal.exec.join.LeftBatch;
import dev.tenon.internal.exec.join.SettledRows;
import dev.tenon.internal.exec.match.LoosePair;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import java.util.Set;
import java.util.function.LongConsumer;

/** Counts and samples one worker's rows at one step. */
public final class StepWatcher implements JoinObserver {
    /**
     * After this many left rows of keys that repeat on both sides, only some batches are counted. So in a join with more
     * matched rows than this, any key's count may be an estimate.
     */
    public static final long EXACT_REPEATS = 20_000;

    private static final int BATCHES_PER_COUNTED = 16;

    /** In a long join fewer still are counted: this many each time that the number of batches doubles. */
    private static final int COUNTED_PER_DOUBLING = 64;

    /** A row with this many partners is always counted: it costs little beside writing them, and weighs much. */
    private static final int MANY_PARTNERS = 64;

    /** A part of a key that spells null is looked for in the first batches, and then in one of every so many. */
    private static final int FIRST_BATCHES = 256;

    private static final int BATCHES_PER_SEARCHED = 256;

    private final StepTally tally;
    private final StepSamples samples;
    private final LongConsumer finisher;

    private final boolean profiles;
    private final boolean findsRepeats;
    private final boolean isComposite;
    private final boolean joinsByOwnKeys;
    private final EqualKeys leftKeys;
    private final EqualKeys rightKeys;
    private int round;
    private boolean isLastRound = true;

    private boolean samplesLeft;
    private boolean samplesRight;

    /** How many rows to pass over before the next is drawn. */
    private long leftGap;

    private long rightGap;
    private long matchedBatches;
    private long repeats;
    private long batches;

    /** The finisher takes the number of rows that the step's filter dropped. */
    StepWatcher(
            Step step,
            Counting counting,
            Set<Side> counted,
            StepTally tally,
            StepSamples samples,
            LongConsumer finisher) {
        boolean hasKeys = step.showsKeys();
        Matching matching = step.matching();
        this.joinsByOwnKeys = hasKeys && (matching == null || !matching.replacesKeys());
        this.leftKeys = new EqualKeys(step, Side.LEFT);
        this.rightKeys = new EqualKeys(step, Side.RIGHT);
        this.tally = tally;
        this.samples = samples;
        this.finisher = finisher;
        this.samplesLeft = hasKeys && counted.contains(Side.LEFT);
        this.samplesRight = hasKeys && counted.contains(Side.RIGHT);
        this.profiles = counting == Counting.PROFILE;
        // Under a condition, rows with one key need not multiply each other.
        this.findsRepeats = joinsByOwnKeys && step.condition() == null;
        this.isComposite = step.keys().size() > 1;
    }

    @Override
    public void countsOnly() {
        samplesLeft = false;
        samplesRight = false;
    }

    @Override
    public boolean leftRowsHeldBack(Block rows) {
        return samples.holdBack(rows);
    }

    @Override
    public void rightRowsArrived(Block rows) {
        byte[] bytes = rows.bytes();
        int blank = 0;
        for (int row = 0; row < rows.length(); row += Row.length(bytes, row)) {
            blank += Row.hasBlankKey(bytes, row) ? 1 : 0;
        }
        tally.rightBlank += blank;
    }

    @Override
    public void roundBegins(int number, boolean isLast) {
        round = number;
        isLastRound = isLast;
    }

    @Override
    public void pairedLoosely(LoosePair pair) {
        tally.loose().add(pair);
    }

    @Override
    public void joinsInParts() {
        samples.joinInParts();
    }

    @Override
    public void leftRowsJoined(LeftBatch batch) {
        byte[] bytes = batch.bytes();
        int unmatched = 0;
        int blank = 0;
        int nullStarts = 0;
        long allPartners = 0;
        for (int index = 0; index < batch.count(); index++) {
            long partners = batch.partners(index);
            unmatched += (int) ((partners - 1) >>> 63);
            allPartners |= partners;
            blank += Row.hasBlankKey(bytes, batch.start(index)) ? 1 : 0;
            nullStarts |= NullTexts.mayStartWith(bytes[Row.keyStart(batch.start(index))]);
        }
        tally.leftBlank += isLastRound ? blank : 0;
        tally.matchesPerRow[0] += isLastRound ? unmatched : 0;
        tally.addMatched(round, batch.count() - unmatched);
        if (allPartners > 1) {
            countPartners(batch);
        } else {
            tally.matchesPerRow[1] += batch.count() - unmatched;
        }
        if (leftGap >= unmatched && isLastRound) {
            leftGap -= unmatched;
        } else if (samplesLeft && isLastRound) {
            drawUnmatched(batch);
        }
        if (allPartners > 0 && joinsByOwnKeys) {
            noteNullTexts(batch, nullStarts != 0);
        }
        if (findsRepeats && (allPartners > 1 || profiles)) {
            noteRepeats(batch, allPartners >= MANY_PARTNERS);
        }
    }

    private void countPartners(LeftBatch batch) {
        for (int index = 0; index < batch.count(); index++) {
            tally.matchesPerRow[StepTally.bucketOf(batch.partners(index))] += Long.signum(batch.partners(index));
        }
    }

    private void drawUnmatched(LeftBatch batch) {
        for (int index = 0; index < batch.count(); index++) {
            leftGap -= (batch.partners(index) - 1) >>> 63;
            if (leftGap < 0) {
                byte[] shown = leftKeys.show(batch.bytes(), batch.start(index));
                leftGap = samples.unmatchedLeft().draw(shown, leftKeys.start(), /* matched= */ false);
            }
        }
    }

    private void noteNullTexts(LeftBatch batch, boolean mayStartWithOne) {
        boolean searchesParts =
                isComposite && (++matchedBatches < FIRST_BATCHES || matchedBatches % BATCHES_PER_SEARCHED == 0);
        if (searchesParts || (mayStartWithOne && !isComposite)) {
            int longestBytes = isComposite ? Integer.MAX_VALUE : NullTexts.LONGEST_BYTES;
            for (int index = 0; index < batch.count(); index++) {
                if (Row.keyLength(batch.bytes(), batch.start(index)) <= longestBytes && batch.partners(index) > 0) {
                    tally.nullTexts().offerMatched(batch.bytes(), batch.start(index));
                }
            }
        }
    }

    private void noteRepeats(LeftBatch batch, boolean hasManyPartners) {
        boolean countsAll = profiles || repeats < EXACT_REPEATS;
        long stride = Math.max(BATCHES_PER_COUNTED, Long.highestOneBit(batches) / COUNTED_PER_DOUBLING);
        long usualWeight = countsAll ? 1 : batches++ % stride == 0 ? stride : 0;
        for (int index = 0; (usualWeight > 0 || hasManyPartners) && index < batch.count(); index++) {
            long partners = batch.partners(index);
            long weight = partners >= MANY_PARTNERS ? 1 : usualWeight;
            if (weight > 0 && partners > 0) {
                noteRepeat(batch.bytes(), batch.start(index), batch.cameFirst(index) ? 0 : weight, partners);
            }
        }
    }

    private void noteRepeat(byte[] bytes, int row, long laterLeftRows, long partners) {
        if (laterLeftRows > 0 && partners > 1) {
            repeats++;
            tally.manyToManyKeys().add(bytes, row, laterLeftRows, partners);
            tally.nullTexts().offerManyToMany(bytes, row);
        }
        if (profiles && (laterLeftRows > 0 || partners > 1)) {
            tally.heavyKeys().add(bytes, row, laterLeftRows, partners);
        }
    }

    @Override
    public void keyMetAgain(byte[] bytes, int row, long partners) {
        if (findsRepeats) {
            noteRepeat(bytes, row, 1, partners);
        }
    }

    @Override
    public boolean leftRowsEnded() {
        return samplesRight && isLastRound && (samples.endLeft() || profiles);
    }

    @Override
    public boolean wantsSettledRows() {
        return samplesRight && samples.wantsRightRows();
    }

    @Override
    public void rightRowsSettled(SettledRows rows) {
        samples.countRightRows(rows.count());
        for (; rightGap < rows.count(); rightGap++) {
            byte[] shown = rightKeys.show(rows.bytes(), rows.start((int) rightGap));
            rightGap += samples.right().draw(shown, rightKeys.start(), rows.wasFound((int) rightGap));
        }
        rightGap -= rows.count();
        NearKeySearch search = samples.search();
        for (int index = 0; search != null && index < rows.count(); index++) {
            byte[] shown = rightKeys.show(rows.bytes(), rows.start(index));
            search.offer(shown, rightKeys.start(), rows.wasFound(index));
        }
    }

    @Override
    public void rightRowsMarked(long matched, long passedOver) {
        tally.rightMatched += matched;
        // A row that one round passes over may yet be taken in the next.
        tally.rightPassedOver += isLastRound ? passedOver : 0;
    }

    @Override
    public void finish(long droppedRows) {
        finisher.accept(droppedRows);
    }
}
