package dev.tenon;

/** The join was cancelled, or its thread was interrupted. Nothing was published. */
public final class CancelledException extends TenonException {
    private static final long serialVersionUID = 1;

    /** Makes the exception. */
    public CancelledException() {
        super("the join was cancelled", null);
    }
}
