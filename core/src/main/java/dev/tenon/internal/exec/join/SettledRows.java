package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Row;

/** Gathers right rows whose fate is known into batches for an observer. */
public final class SettledRows {
    private final JoinObserver observer;
    private final int[] starts = new int[LeftBatch.CAPACITY];
    private final boolean[] wasFound = new boolean[LeftBatch.CAPACITY];
    private byte[] bytes = new byte[0];
    private int count;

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

    public byte[] bytes() {
        return bytes;
    }

    public int count() {
        return count;
    }

    /** Where a {@link Row} starts in the bytes. */
    public int start(int index) {
        return starts[index];
    }

    /** Whether it was a candidate for some left row, chosen or not. */
    public boolean wasFound(int index) {
        return wasFound[index];
    }
}
