package dev.tenon;

/** When two values are equal, and how they are ordered. A rule changes the comparison, never a value. */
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
    DATE,
    /** They are the same instant, to the nanosecond. Other text is an error. */
    TIME,
    /** As {@link #NUMBER}, but one currency is ignored, and {@code (30.00)} and {@code 30.00-} are negative. */
    AMOUNT,
    /** They differ only in case, accents, blanks, punctuation, a leading "The", or a legal form such as "Inc.". */
    NAME,
    /** They are the same IPv4 or IPv6 address. Other text is an error. */
    IP
}
