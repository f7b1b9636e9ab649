package dev.tenon.internal.data.row;

import dev.tenon.TenonException;

/** A failure that knows its rows only by their ids. It can travel from a task to the driver, which locates them. */
public abstract class RowFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    protected RowFailure(String message) {
        super(message);
    }

    /** The error to show the user. */
    public abstract TenonException locate(Place.Locator locator);
}
