package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.join.JoinObserver;
import dev.tenon.internal.exec.join.LeftBatch;
import dev.tenon.internal.exec.join.SettledRows;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Step;
import java.util.function.LongConsumer;

/** Counts and samples one worker's rows at one step. */
public final class StepWatcher implements JoinObserver {
    /**
     * After this many left rows of keys that repeat on both sides, only some batches are counted. So in a join with more
     * matched rows than this, any key's count may be an estimate.
     */
    public static final long EXACT_REPEATS = 20_000;

    private static final int BATCHES_PER_COUNTED = 16;

    /** A row with this many partners is always counted: it costs little beside writing them, and weighs much. */
    private static final int MANY_PARTNERS = 64;

    /** So many unmatched keys are sampled whatever their variety, to be shown if nothing matches. */
    private static final int FIRST_KEYS = 3;

    private final StepTally tally;
    private final LongConsumer finisher;
    private final KeyVariety variety;
    private final LooseRank ranks = new LooseRank();
    private final boolean hasKeys;
    private final boolean profiles;
    private final boolean findsRepeats;
    private final int longestNullKeyBytes;
    private final int[] picked = new int[BatchFinder.BATCH_ROWS];
    private long repeats;
    private long batches;

    /** The finisher takes the number of rows that the step's filter dropped. */
    StepWatcher(Step step, Counting counting, StepTally tally, LongConsumer finisher) {
        this.tally = tally;
        this.finisher = finisher;
        this.variety = tally.variety();
        this.hasKeys = !step.keys().isEmpty();
        this.profiles = counting == Counting.PROFILE;
        // Under a condition, rows with one key need not multiply each other.
        this.findsRepeats = hasKeys && step.condition() == null;
        // Any part of a composite key may spell null.
        this.longestNullKeyBytes = step.keys().size() > 1 ? Integer.MAX_VALUE : NullTexts.LONGEST_BYTES;
    }

    @Override
    public void rightRowsArrived(Block rows) {
        byte[] bytes = rows.bytes();
        boolean needsShapes = !variety.hasSeenVariety();
        int shapes = 0;
        int blank = 0;
        for (int row = 0; row < rows.length(); row += Row.length(bytes, row)) {
            blank += Row.hasBlankKey(bytes, row) ? 1 : 0;
            shapes |= needsShapes ? KeyVariety.shapeOf(bytes, row) : 0;
        }
        tally.rightBlank += blank;
        variety.note(shapes);
    }

    @Override
    public void joinsInParts() {
        variety.open();
    }

    @Override
    public void tableLoaded(long distinctKeys) {
        tally.rightKeys().expect(distinctKeys);
    }

    @Override
    public void leftRowsJoined(LeftBatch batch) {
        int unmatched = 0;
        long allPartners = 0;
        for (int index = 0; index < batch.count(); index++) {
            long partners = batch.partners(index);
            picked[unmatched] = batch.start(index);
            unmatched += (int) ((partners - 1) >>> 63);
            allPartners |= partners;
        }
        tally.matchesPerRow[0] += unmatched;
        if (allPartners > 1) {
            countPartners(batch);
        } else {
            tally.matchesPerRow[1] += batch.count() - unmatched;
        }
        noteUnmatched(batch.bytes(), unmatched);
        noteNullTexts(batch);
        if (findsRepeats && (allPartners > 1 || profiles)) {
            noteRepeats(batch);
        }
    }

    private void countPartners(LeftBatch batch) {
        for (int index = 0; index < batch.count(); index++) {
            tally.matchesPerRow[StepTally.bucketOf(batch.partners(index))] += Long.signum(batch.partners(index));
        }
    }

    private void noteUnmatched(byte[] bytes, int count) {
        int shapes = 0;
        for (int index = 0; index < count; index++) {
            tally.leftBlank += Row.hasBlankKey(bytes, picked[index]) ? 1 : 0;
            shapes |= KeyVariety.shapeOf(bytes, picked[index]);
        }
        variety.note(shapes);
        if (hasKeys && (variety.isOpen() || tally.unmatchedLeftKeys().size() < FIRST_KEYS)) {
            for (int index = 0; index < count; index++) {
                sampleLeft(bytes, picked[index]);
            }
        }
    }

    private void sampleLeft(byte[] bytes, int row) {
        int rank = ranks.of(bytes, row);
        if (tally.unmatchedLeftKeys().admits(rank)) {
            tally.unmatchedLeftKeys().keepToMeet(tally.rightKeys(), bytes, row, rank);
        }
        if (rank != LooseRank.NONE) {
            tally.frequentUnmatchedKeys().offer(bytes, row, rank);
        }
    }

    private void noteNullTexts(LeftBatch batch) {
        int firsts = 0;
        for (int index = 0; index < batch.count(); index++) {
            picked[firsts] = batch.start(index);
            firsts += batch.cameFirst(index) ? 1 : 0;
        }
        for (int index = 0; index < firsts; index++) {
            if (Row.keyLength(batch.bytes(), picked[index]) <= longestNullKeyBytes) {
                tally.nullTexts().offerMatched(batch.bytes(), picked[index]);
            }
        }
    }

    private void noteRepeats(LeftBatch batch) {
        boolean countsAll = profiles || repeats < EXACT_REPEATS;
        int usualWeight = countsAll ? 1 : batches++ % BATCHES_PER_COUNTED == 0 ? BATCHES_PER_COUNTED : 0;
        for (int index = 0; index < batch.count(); index++) {
            long partners = batch.partners(index);
            int weight = partners >= MANY_PARTNERS ? 1 : usualWeight;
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
    public boolean wantsSettledRows(boolean anyMatched) {
        // Where nothing matched, the hint shows keys of both sides.
        return hasKeys && (variety.isOpen() || !anyMatched);
    }

    @Override
    public void rightRowsSettled(SettledRows rows) {
        KeySample sample = tally.rightKeys();
        for (int index = 0; index < rows.count(); index++) {
            int rank = ranks.of(rows.bytes(), rows.start(index));
            if (sample.admits(rank)) {
                sample.keep(rows.bytes(), rows.start(index), rank, rows.wasFound(index));
            }
        }
    }

    @Override
    public void rightRowsMarked(long matched, long passedOver) {
        tally.rightMatched += matched;
        tally.rightPassedOver += passedOver;
    }

    @Override
    public void finish(long droppedRows) {
        finisher.accept(droppedRows);
    }
}
