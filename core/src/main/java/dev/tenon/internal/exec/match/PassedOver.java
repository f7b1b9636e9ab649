package dev.tenon.internal.exec.match;

import dev.tenon.internal.plan.Neighbour;

/** Counts the right rows that a left row of their key passed over for a closer one. It is shown them in order. */
final class PassedOver {
    private final boolean looksBack;
    private final boolean looksAhead;
    private long waitingRows;
    private boolean isAfterTaken;
    private long rows;

    PassedOver(Neighbour rule) {
        this.looksBack = rule.admits(1);
        this.looksAhead = rule.admits(-1);
    }

    void beginGroup() {
        waitingRows = 0;
        isAfterTaken = false;
    }

    /** Takes the rows of a value that some left row took. */
    void addTaken() {
        rows += looksBack ? waitingRows : 0;
        waitingRows = 0;
        isAfterTaken = true;
    }

    void addUntaken(long count) {
        if (isAfterTaken && looksAhead) {
            rows += count;
        } else {
            waitingRows += count;
        }
    }

    long rows() {
        return rows;
    }
}
