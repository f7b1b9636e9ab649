package dev.tenon.internal.exec.join;

import dev.tenon.CheckFailedException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Columns;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.words.Words;
import java.util.concurrent.atomic.AtomicLong;

/** Enforces {@code --fail-above} where rows are made, so that an explosion is stopped before it fills the disk. */
public final class RowCap {
    private final long mostRows;
    private final AtomicLong rows = new AtomicLong();

    public RowCap(long mostRows) {
        this.mostRows = mostRows;
    }

    /** The same cap, for rows that will be made again. */
    RowCap anew() {
        return new RowCap(mostRows);
    }

    public void add(long count) {
        if (rows.addAndGet(count) > mostRows) {
            throw new CheckFailedException(
                    "--fail-above",
                    "the output would have more than " + Words.count(mostRows, "row") + ", the most that --fail-above"
                            + " allows. To find a key that multiplies rows, add --validate m:1",
                    null);
        }
    }

    public Lane guarding(Lane lane) {
        return new Relay(lane) {
            @Override
            public void accept(Block block) {
                add(block.rows());
                next.accept(block);
            }

            @Override
            public boolean takesColumns() {
                return next.takesColumns();
            }

            @Override
            public void acceptColumns(Columns columns) {
                add(columns.rows());
                next.acceptColumns(columns);
            }
        };
    }
}
