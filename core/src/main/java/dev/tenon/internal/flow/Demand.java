package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import org.jspecify.annotations.Nullable;

/** Tells joins that no more of their rows are wanted, where that must not end the run. */
public final class Demand {
    private final @Nullable Demand whole;
    private volatile boolean isMet;
    private volatile boolean hasSparedWork;

    public Demand() {
        this(null);
    }

    private Demand(@Nullable Demand whole) {
        this.whole = whole;
    }

    /** The demand for one part of the work, which is met when this one is too. */
    public Demand forPart() {
        return new Demand(this);
    }

    public void meet() {
        isMet = true;
    }

    /** A lane that meets the demand once it has passed on so many rows. One thread uses it. */
    public Lane meetingAt(long rows, Lane lane) {
        return new Relay(lane) {
            private long passedRows;

            @Override
            public void accept(Block block) {
                passedRows += block.rows();
                next.accept(block);
                if (passedRows >= rows) {
                    meet();
                }
            }
        };
    }

    /** Whether the caller is to leave its next rows unjoined. */
    public boolean excusesWork() {
        if (!isMet) {
            return whole != null && whole.excusesWork();
        }
        for (Demand demand = this; demand != null; demand = demand.whole) {
            demand.hasSparedWork = true;
        }
        return true;
    }

    /** Whether any rows were left unjoined, so that the counts are partial. */
    public boolean hasSparedWork() {
        return hasSparedWork;
    }
}
