package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts the blocks of several lanes back in the order of their pieces. A worker that is early leaves its block and goes
 * on, and whoever brings the block that is due writes everything that is ready.
 */
public final class Sequencer {
    private final Consumer<Block> writer;
    private final Control control;
    private final long maxWaitingBytes;
    private final Deque<Piece> pieces = new ArrayDeque<>();
    private final Deque<Block> spareBlocks = new ArrayDeque<>();
    private long waitingBytes;
    /** What the block that is being written held when it came: the writer may trade its array for another. */
    private int writingBytes;

    private boolean writing;

    /** Takes a writer that is called in order, by one thread at a time. */
    public Sequencer(Consumer<Block> writer, long maxWaitingBytes, Control control) {
        this.writer = writer;
        this.maxWaitingBytes = maxWaitingBytes;
        this.control = control;
    }

    private static final class Piece {
        final Deque<Block> blocks = new ArrayDeque<>(2);
        boolean ended;
    }

    /** A lane for one worker. If not {@code ordered}, each block is written as soon as it can be. */
    public Lane newLane(boolean ordered) {
        if (!ordered) {
            return block -> {
                Piece piece = open();
                enqueue(piece, block);
                close(piece);
            };
        }
        return new Lane() {
            private Piece piece = new Piece();

            @Override
            public void begin() {
                piece = open();
            }

            @Override
            public void accept(Block block) {
                enqueue(piece, block);
                writeWhatIsDue();
            }

            @Override
            public void end() {
                close(piece);
            }
        };
    }

    private synchronized Piece open() {
        pieces.add(new Piece());
        return pieces.getLast();
    }

    private synchronized void enqueue(Piece piece, Block block) {
        control.check();
        // The piece that is due never waits for room that later pieces hold.
        while (waitingBytes >= maxWaitingBytes && !(pieces.peek() == piece && piece.blocks.isEmpty())) {
            control.await(this);
        }
        Block held = spareBlocks.isEmpty() ? new Block() : spareBlocks.pop();
        held.swap(block);
        waitingBytes += held.bytes().length;
        piece.blocks.add(held);
    }

    private void close(Piece piece) {
        synchronized (this) {
            piece.ended = true;
        }
        writeWhatIsDue();
    }

    private void writeWhatIsDue() {
        for (Block block = startWriting(); block != null; block = continueWriting(block)) {
            writer.accept(block);
        }
    }

    private synchronized @Nullable Block startWriting() {
        return writing ? null : takeDue();
    }

    private synchronized @Nullable Block continueWriting(Block written) {
        waitingBytes -= writingBytes;
        written.clear();
        spareBlocks.push(written);
        return takeDue();
    }

    private @Nullable Block takeDue() {
        while (!pieces.isEmpty()
                && pieces.getFirst().ended
                && pieces.getFirst().blocks.isEmpty()) {
            pieces.removeFirst();
        }
        Block due = pieces.isEmpty() ? null : pieces.getFirst().blocks.poll();
        writing = due != null;
        writingBytes = due == null ? 0 : due.bytes().length;
        notifyAll();
        return due;
    }
}
