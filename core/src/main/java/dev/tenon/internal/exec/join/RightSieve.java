package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One worker's way for right rows past the left side's keys. A row that has none of them is unmatched, and is seldom fetched. */
final class RightSieve extends Relay {
    /** The rows of a chunk usually take less. */
    private static final int BLOCK_CHUNKS = 4;

    private final KeySieve sieve;
    private final KeyHasher hasher;
    private final IntConsumer rangeTaker;
    private final JoinObserver observer;
    private final @Nullable Lane unmatched;
    private final SettledRows settled;
    private final int fullBytes;
    private final LeftBatch batch = new LeftBatch();
    private final int[] ranges = new int[LeftBatch.CAPACITY];
    private final Value scratch = new Value();
    private final Block kept = new Block();
    private final Block dropped = new Block();

    /** @param rangeTaker is told the range of each row that is kept, before the lane gets their block */
    RightSieve(Lane next, IntConsumer rangeTaker, KeySieve sieve, KeyHasher hasher, JoinWorker worker) {
        super(next);
        this.rangeTaker = rangeTaker;
        this.sieve = sieve;
        this.hasher = hasher;
        this.observer = worker.observer();
        this.unmatched = worker.unmatchedRight();
        this.settled = new SettledRows(observer);
        this.fullBytes = BLOCK_CHUNKS * worker.blockBytes();
    }

    @Override
    public boolean takesDeferredRows() {
        return true;
    }

    @Override
    public void accept(Block block) {
        boolean shows = observer.wantsSettledRows();
        for (int position = 0; position < block.length(); ) {
            position = batch.fill(block, position, hasher);
            sieve.findRanges(batch.hashes, batch.count, ranges);
            keep(block);
            if (shows || unmatched != null) {
                drop(block, shows);
            }
            // Rows may grow many times over as they are fetched.
            if (kept.length() + dropped.length() >= fullBytes) {
                flush();
            }
        }
        settled.flush();
        flush();
    }

    private void flush() {
        if (kept.rows() > 0) {
            next.accept(kept);
        }
        if (unmatched != null) {
            unmatched.accept(dropped);
        }
        kept.clear();
        dropped.clear();
    }

    private boolean isKept(int index) {
        return ranges[index] != KeySieve.ABSENT && !Row.hasBlankKey(batch.bytes, batch.starts[index]);
    }

    private void keep(Block block) {
        for (int index = 0; index < batch.count; index++) {
            if (isKept(index)) {
                block.copyWholeRow(batch.starts[index], scratch, kept);
                rangeTaker.accept(ranges[index]);
            }
        }
    }

    private void drop(Block block, boolean shows) {
        for (int index = 0; index < batch.count; index++) {
            if (isKept(index)) {
                continue;
            }
            if (shows) {
                settled.add(batch.bytes, batch.starts[index], /* found= */ false);
            }
            if (unmatched != null) {
                block.copyWholeRow(batch.starts[index], scratch, dropped);
            }
        }
    }
}
