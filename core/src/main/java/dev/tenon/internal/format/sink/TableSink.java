package dev.tenon.internal.format.sink;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.Sequencer;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One output file. Workers each get a lane, and its owner calls {@link #finish} and then {@link #close}. */
public final class TableSink implements AutoCloseable {
    private final String name;
    private final TableWriter writer;
    private final long limitRows;
    private final ClosedPipe closedPipe;
    private final Sequencer sequencer;
    private final @Nullable UnaryOperator<Block> lateEncoder;
    private long rowsWritten;
    private boolean readerHasGone;

    /** Rows past {@code limitRows} are dropped, and end the run with {@link StopEarly}. */
    public TableSink(
            String name, TableWriter writer, long limitRows, ClosedPipe closedPipe, long queueBytes, Control control) {
        this.name = name;
        this.writer = writer;
        this.limitRows = limitRows;
        this.closedPipe = closedPipe;
        this.sequencer = new Sequencer(this::write, queueBytes, control);
        // Only rows can be cut at a limit, and only once they are in order.
        this.lateEncoder = limitRows == Long.MAX_VALUE ? null : writer.newEncoder();
    }

    public Lane newLane(boolean ordered) {
        Lane lane = sequencer.newLane(ordered);
        if (lateEncoder != null) {
            return lane;
        }
        UnaryOperator<Block> encoder = writer.newEncoder();
        return new Relay(lane) {
            @Override
            public void accept(Block block) {
                int rows = block.rows();
                Block encoded = encoder.apply(block);
                encoded.addRows(rows - encoded.rows());
                next.accept(encoded);
                encoded.clear();
            }
        };
    }

    private void write(Block block) {
        if (lateEncoder == null) {
            writeEncoded(block, block.rows());
            return;
        }
        int rows = (int) Math.min(block.rows(), limitRows - rowsWritten);
        int end = 0;
        for (int row = 0; row < rows; row++) {
            end += Row.length(block.bytes(), end);
        }
        block.setLength(end);
        block.addRows(rows - block.rows());
        if (rows > 0) {
            Block encoded = lateEncoder.apply(block);
            writeEncoded(encoded, rows);
            encoded.clear();
        }
        if (rowsWritten == limitRows) {
            throw new StopEarly();
        }
    }

    private void writeEncoded(Block encoded, int rows) {
        try {
            if (!readerHasGone) {
                writer.write(encoded);
                rowsWritten += rows;
            }
        } catch (IOException e) {
            failUnlessReaderHasGone(e);
        }
        if (readerHasGone && closedPipe == ClosedPipe.ENDS_RUN) {
            throw new StopEarly();
        }
    }

    /** Completes the file. */
    public void finish() {
        try {
            if (!readerHasGone) {
                writer.finish();
            }
        } catch (IOException e) {
            failUnlessReaderHasGone(e);
        }
    }

    private void failUnlessReaderHasGone(IOException failure) {
        readerHasGone = closedPipe != ClosedPipe.FAILS && ClosedPipe.caused(failure);
        if (!readerHasGone) {
            throw IoErrors.writing(name, failure);
        }
    }

    public long rowsWritten() {
        return rowsWritten;
    }

    /** Whether the output is a pipe that was closed, as by {@code head}. */
    public boolean readerHasGone() {
        return readerHasGone;
    }

    @Override
    public void close() {
        IoErrors.closeQuietly(writer);
    }
}
