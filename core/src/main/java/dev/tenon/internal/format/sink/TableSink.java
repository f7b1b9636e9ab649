package dev.tenon.internal.format.sink;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.flow.Sequencer;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.ColumnEncoder;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** One output file. Workers each get a lane, and its owner calls {@link #finish} and then {@link #close}. */
public final class TableSink implements AutoCloseable {
    private final String name;
    private final TableWriter writer;

    private final ClosedPipe closedPipe;
    private final Sequencer sequencer;

    private long rowsWritten;
    private boolean readerHasGone;

    public TableSink(String name, TableWriter writer, ClosedPipe closedPipe, long queueBytes, Control control) {
        this.name = name;
        this.writer = writer;

        this.closedPipe = closedPipe;
        this.sequencer = new Sequencer(this::write, queueBytes, control);
    }

    public Lane newLane(boolean ordered) {
        Lane lane = sequencer.newLane(ordered);

        UnaryOperator<Block> encoder = writer.newEncoder();
        if (encoder instanceof ColumnEncoder columns) {
            return new ColumnLane(columns, lane);
        }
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

    private void write(Block encoded) {
        try {
            if (!readerHasGone) {
                int rows = encoded.rows();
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
