package dev.tenon;

/** The join was asked for wrongly: an unknown column or path, something ambiguous, or something that is refused. */
public final class UsageException extends TenonException {
    private static final long serialVersionUID = 1;

    /** Takes a message that says what is wrong and what mends it. */
    public UsageException(String message) {
        super(message, null);
    }
}
