package dev.tenon;

/**
 * A surprise in the result, and its likely cause. Hints come from samples.
 *
 * @param cause as {@code --stats} spells it, such as "many-to-many"; see {@link #kind}
 * @param message the whole hint as a sentence or two
 * @param example keys from the data that show it
 * @param option the command-line options that mend it, quoted for a shell; empty if there are none. An {@code
 *     --on} among them holds all the keys, and takes the place of those that were given
 */
public record Hint(String cause, String message, String example, String option) {
    /** A cause as a constant. A later version may add some, so give a {@code switch} a default. */
    public enum Kind {
        /** Keys would match if case were ignored. */
        CASE,
        /** Values differ only in their blanks. */
        BLANKS,
        /** Keys would match as numbers. */
        NUMBER,
        /** Keys would match as amounts of money. */
        AMOUNT,
        /** Keys would match as instants. */
        TIME,
        /** Keys would match as days. */
        DATE,
        /** One side's keys have text round them. */
        AFFIX,
        /** Keys would match as names. */
        NAME,
        /** Keys have close partners that are spelled otherwise. */
        SPELLING,
        /** One side's keys go on where the other's end. */
        TAIL,
        /** Long ids have lost digits. */
        ROUNDED,
        /** A key repeats on both sides. */
        MANY_TO_MANY,
        /** A key's text seems to stand for null. */
        NULL_TEXT,
        /** Nothing matched, and no rule would help. */
        NO_MATCH,
        /** A quoted field seems to hold whole rows. */
        STRAY_QUOTES,
        /** Backslashes seem to be escapes. */
        ESCAPES,
        /** A folder has files that were not read. */
        LEFT_OUT,
        /** A key's column has merged cells. */
        MERGED_CELLS,
        /** Tables have the same columns, and may be parts of one. */
        SAME_COLUMNS,
        /** A diff compared numbers or dates as text, for want of a reading option. */
        UNREAD,
        /** A cause that has no constant. */
        OTHER
    }

    /** The {@link #cause} as a constant. */
    public Kind kind() {
        for (Kind kind : Kind.values()) {
            if (kind.name().replace('_', '-').equalsIgnoreCase(cause)) {
                return kind;
            }
        }
        return Kind.OTHER;
    }
}
