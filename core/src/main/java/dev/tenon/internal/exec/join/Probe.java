package dev.tenon.internal.exec.join;

import dev.tenon.JoinKind;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.Step;
import org.jspecify.annotations.Nullable;

/** One worker's way through a hash table. For each batch of left rows it finds candidates, chooses, and writes. */
final class Probe implements Lane {
    private final LeftBatch batch = new LeftBatch();
    private final CandidateFinder finder;
    private final PartnerChooser chooser;
    private final @Nullable HeadChooser headChooser;
    private final ChosenPairs pairs;
    private final MatchMarker marker;
    private final JoinObserver observer;
    private final @Nullable BufferedLane unmatchedLeft;
    private final Demand demand;
    private final KeyHasher hasher;
    private final Value scratch = new Value();
    private final Slice slice;
    private final boolean writesMatchedLeft;
    private final boolean writesUnmatchedLeft;
    private final boolean readsIds;
    private final boolean hasCondition;

    Probe(InMemoryJoin join, JoinRules rules, JoinWorker worker, Slice slice) {
        this.finder = join.newFinder(worker);
        this.marker = join.newMarker(worker.markLog() == null ? worker.observer() : JoinObserver.NONE);
        this.pairs = new ChosenPairs(join.table(), batch, finder, marker, worker, rules.demand(), join.control());
        this.chooser = PartnerChooser.of(rules, slice, join.table(), finder, pairs, marker);
        this.headChooser = HeadChooser.fits(rules.choice(), join.table(), finder, slice)
                ? new HeadChooser(rules, finder, pairs, marker)
                : null;
        this.observer = worker.observer();
        Lane unmatched = worker.unmatchedLeft();
        this.unmatchedLeft = unmatched == null ? null : new BufferedLane(unmatched, worker.blockBytes());
        this.hasher = rules.hasher();
        this.demand = rules.demand();
        this.slice = slice;
        this.hasCondition = rules.condition() != null;
        this.writesMatchedLeft = rules.kind() == JoinKind.SEMI;
        this.writesUnmatchedLeft = Step.writesUnmatchedLeft(rules.kind());
        this.readsIds = rules.readsLeftIds() || worker.tagsLines();
    }

    @Override
    public void begin() {
        pairs.begin();
        if (unmatchedLeft != null) {
            unmatchedLeft.begin();
        }
    }

    @Override
    public void accept(Block block) {
        for (int position = 0; position < block.length() && !demand.excusesWork(); ) {
            position = batch.fill(block, position, hasher);
            finder.lookUp(batch);
            joinBatch();
        }
    }

    private void joinBatch() {
        int done = 0;
        try {
            if (headChooser != null) {
                done = batch.count;
                headChooser.chooseAndWrite(batch);
                for (int index = 0; unmatchedLeft != null && index < done; index++) {
                    setAsideIfUnmatched(index);
                }
                return;
            }
            while (done < batch.count) {
                choose(done);
                done++;
            }
            pairs.flush();
        } finally {
            // A LIMIT may end the batch, and the rows that were written must still count.
            batch.count = done;
            marker.report();
            if (slice != Slice.WHOLE) {
                Slice.carryOver(batch);
            }
            if (slice != Slice.NOT_LAST) {
                observer.leftRowsJoined(batch);
            }
        }
    }

    private void choose(int index) {
        long earlier = slice == Slice.WHOLE ? 0 : Slice.earlierPartners(batch, index);
        long partners = earlier + chooser.choose(batch, index, earlier);
        batch.partners[index] = partners;
        if (partners == 0) {
            keepUnmatched(index);
        } else if (writesMatchedLeft && earlier == 0) {
            pairs.add(index, HashTable.NOT_FOUND);
        }
    }

    private void keepUnmatched(int index) {
        if (writesUnmatchedLeft && slice != Slice.NOT_LAST) {
            pairs.add(index, HashTable.NOT_FOUND);
        }
        setAsideIfUnmatched(index);
    }

    private void setAsideIfUnmatched(int index) {
        if (unmatchedLeft != null && slice != Slice.NOT_LAST && batch.partners[index] == 0) {
            batch.block.copyWholeRow(batch.starts[index], scratch, unmatchedLeft.block());
            unmatchedLeft.flushIfFull();
        }
    }

    /** A condition reads slots of every row that has a candidate. */
    @Override
    public boolean takesDeferredRows() {
        return !hasCondition;
    }

    @Override
    public boolean readsIds() {
        return readsIds;
    }

    @Override
    public void end() {
        pairs.end();
        if (unmatchedLeft != null) {
            unmatchedLeft.end();
        }
    }
}
