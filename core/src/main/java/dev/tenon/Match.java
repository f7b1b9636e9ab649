package dev.tenon;

/** When two keys are equal. A rule changes the comparison, never a value. */
public enum Match {
    /** They look the same: invisible characters, surrounding blanks and Unicode composition do not count. */
    TEXT,
    /** They are the same bytes. */
    EXACT,
    /** As {@link #TEXT}, after Unicode case folding. */
    IGNORE_CASE,
    /** They are the same exact decimal number. Other text is an error. */
    NUMBER,
    /** They are the same day. Other text is an error. */
    DATE
}
