package dev.tenon.internal.flow;

/** Tells joins that no more of their rows are wanted, in a run whose tables must still be read to their ends. */
public final class Demand {
    private volatile boolean isMet;
    private volatile boolean hasSparedWork;

    public void meet() {
        isMet = true;
    }

    /** Whether the caller is to leave its next rows unjoined. */
    public boolean excusesWork() {
        if (isMet) {
            hasSparedWork = true;
            return true;
        }
        return false;
    }

    /** Whether any rows were left unjoined, so that the counts are partial. */
    public boolean hasSparedWork() {
        return hasSparedWork;
    }
}
