package dev.tenon.internal.flow;

/** Ends a run that has written all that is wanted: after {@code LIMIT}, or when the reader has gone. */
public final class StopEarly extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StopEarly() {
        super("no more rows are wanted", null, false, false);
    }
}
