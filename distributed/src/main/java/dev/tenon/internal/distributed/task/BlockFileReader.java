package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads the blocks of some {@link BlockFiles}, one file after another. */
final class BlockFileReader implements AutoCloseable {
    private final Queue<TaskFile> files;
    private final FileOpener opener;
    private final Control control;
    private final Consumer<TaskFile> afterwards;
    private final byte[] header = new byte[BlockFiles.HEADER_BYTES];
    private @Nullable TaskFile file;
    private @Nullable InputStream stream;
    private long unreadBytes;

    /** Takes its files from a queue, which other readers may share, and shows each to {@code afterwards} once read. */
    BlockFileReader(Queue<TaskFile> files, FileOpener opener, Control control, Consumer<TaskFile> afterwards) {
        this.files = files;
        this.opener = opener;
        this.control = control;
        this.afterwards = afterwards;
    }

    /** Gives each block to the lane as a piece. Several workers may do so at once, and the pieces are in order. */
    void drainInto(Lane lane) {
        Block block = new Block();
        while (takePiece(block, lane)) {
            lane.accept(block);
            lane.end();
            block.clear();
        }
    }

    private synchronized boolean takePiece(Block block, Lane lane) {
        control.check();
        if (file == null) {
            file = files.poll();
        }
        TaskFile current = file;
        if (current == null) {
            return false;
        }
        try {
            read(current, block);
        } catch (IOException e) {
            RuntimeException failure = IoErrors.reading(current.path(), e);
            // Before the lock is let go, or another worker would read on from the middle of a block.
            control.stop(failure);
            throw failure;
        }
        lane.begin();
        return true;
    }

    /** No file is empty. */
    private void read(TaskFile current, Block block) throws IOException {
        if (stream == null) {
            stream = opener.open(current.path());
            unreadBytes = current.sizeBytes();
        }
        IOUtils.readFully(stream, header);
        int length = Bytes.getInt(header, 0);
        IOUtils.readFully(stream, block.reserve(length), 0, length);
        block.setLength(length);
        block.addRows(Bytes.getInt(header, Integer.BYTES));
        control.advance(length);
        unreadBytes -= length;
        // A sample asks for only the start of a file, which seldom ends with a block.
        if (unreadBytes <= 0) {
            close();
            afterwards.accept(current);
        }
    }

    @Override
    public synchronized void close() {
        IoErrors.closeQuietly(stream);
        stream = null;
        file = null;
    }
}
