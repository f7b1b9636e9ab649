package dev.tenon.internal.exec.join;

/** Gathers right rows whose fate is known into batches for an observer. */
public final class SettledRows extends RowBatch {
    private final JoinObserver observer;

    private final boolean[] wasFound = new boolean[CAPACITY];

    SettledRows(JoinObserver observer) {
        this.observer = observer;
    }

    /** Call {@link #flush} before the rows of another array. */
    void add(byte[] rows, int row, boolean found) {
        if (count == 0) {
            bytes = rows;
        }
        starts[count] = row;
        wasFound[count++] = found;
        if (count == starts.length) {
            flush();
        }
    }

    void flush() {
        if (count > 0) {
            observer.rightRowsSettled(this);
        }
        count = 0;
    }

    /** Whether it was a candidate for some left row, chosen or not. */
    public boolean wasFound(int index) {
        return wasFound[index];
    }
}
