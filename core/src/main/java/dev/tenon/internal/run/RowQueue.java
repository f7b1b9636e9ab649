package dev.tenon.internal.run;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands blocks of output rows from a running join to the thread that reads them. */
public final class RowQueue implements TableWriter {
    private final Control control;
    private final Block waiting = new Block();
    private @Nullable List<String> columns;
    private boolean ended;

    public RowQueue(Control control) {
        this.control = control;
    }

    public synchronized TableWriter start(OutputFormat format) {
        columns = List.copyOf(Column.namesOf(format.columns()));
        notifyAll();
        return this;
    }

    @Override
    public synchronized void write(Block rows) {
        while (waiting.rows() > 0) {
            control.await(this);
        }
        waiting.append(rows.bytes(), 0, rows.length());
        waiting.addRows(rows.rows());
        notifyAll();
    }

    @Override
    public void finish() {}

    /** Tells the reader that the join has ended, well or badly. */
    public synchronized void end() {
        ended = true;
        notifyAll();
    }

    /** Null if the join ended before it had a plan. */
    public synchronized @Nullable List<String> awaitColumns() throws InterruptedException {
        while (columns == null && !ended) {
            wait();
        }
        return columns;
    }

    /** Trades an empty block for the next full one, and returns false at the end. */
    public synchronized boolean take(Block empty) throws InterruptedException {
        while (waiting.rows() == 0 && !ended) {
            wait();
        }
        waiting.swap(empty);
        notifyAll();
        return empty.rows() > 0;
    }
}
