package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import java.util.concurrent.atomic.AtomicLong;

/** Passes the pieces of a feed on one at a time, in their order. The workers still make them side by side. */
public final class InTurn extends Relay {
    private final AtomicLong pieces;
    private final Turns turns;
    private long piece;

    private InTurn(Lane next, AtomicLong pieces, Turns turns) {
        super(next);
        this.pieces = pieces;
        this.turns = turns;
    }

    public static Feed of(Feed feed, Control control) {
        AtomicLong pieces = new AtomicLong();
        Turns turns = new Turns(control);
        return Relay.through(feed, (lane, worker) -> new InTurn(lane, pieces, turns));
    }

    @Override
    public void begin() {
        piece = pieces.getAndIncrement();
        next.begin();
    }

    @Override
    public void accept(Block block) {
        turns.await(piece);
        next.accept(block);
    }

    @Override
    public void end() {
        turns.await(piece);
        turns.pass(piece);
        next.end();
    }

    @Override
    public boolean takesDeferredRows() {
        return next.takesDeferredRows();
    }
}
