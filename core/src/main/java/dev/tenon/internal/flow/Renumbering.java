package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowId;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/** Gives rows new ids that are distinct and rise in the order of their pieces, as a scan's do. */
public final class Renumbering extends Relay {
    private final LongUnaryOperator firstIdOfPiece;
    private long nextId;

    /** The function takes the id that would have come next. */
    private Renumbering(Lane next, long firstId, LongUnaryOperator firstIdOfPiece) {
        super(next);
        this.nextId = firstId;
        this.firstIdOfPiece = firstIdOfPiece;
    }

    public static Feed of(Feed feed) {
        AtomicLong pieces = new AtomicLong();
        return Relay.through(
                feed, (lane, worker) -> new Renumbering(lane, 0, id -> RowId.of(pieces.getAndIncrement(), 0)));
    }

    /** For a feed that one worker drains, as if it were the split of this number. */
    public static Feed asSplit(Feed feed, int split) {
        return Relay.through(feed, (lane, worker) -> new Renumbering(lane, RowId.of(split, 0), id -> id));
    }

    @Override
    public void begin() {
        nextId = firstIdOfPiece.applyAsLong(nextId);
        next.begin();
    }

    @Override
    public void accept(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            Row.setId(bytes, row, nextId++);
        }
        next.accept(block);
    }
}
