package dev.tenon.internal.exec.scan;

import dev.tenon.TenonException;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;

/** A row that cannot be used. It is thrown if it ends the run, and else handed to {@link Scanning#rejects}. */
public final class BadRow extends RowFailure {
    private static final long serialVersionUID = 1;

    private final int table;
    private final long rowId;
    private final String text;

    public BadRow(int table, long rowId, String reason, String text) {
        super(reason);
        this.table = table;
        this.rowId = rowId;
        this.text = text;
    }

    public int table() {
        return table;
    }

    public long rowId() {
        return rowId;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public String text() {
        return text;
    }

    @Override
    public TenonException locate(Place.Locator locator) {
        return locator.locate(table, rowId).error(reason());
    }

    /** A file may have millions of rejects, and nobody reads their stack traces. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
