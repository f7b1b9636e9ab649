package dev.tenon.internal.data.row;

/** A row cannot be used. Whoever catches this knows the file and line, and either stops or rejects the row. */
public final class BadRowException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadRowException(String reason) {
        // A file may have millions of rejects, and nobody reads their stack traces.
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
