package dev.tenon.internal.data.order;

import dev.tenon.internal.data.type.TimeReader;

/** What a value looks like where no rule says how to read it. */
public enum Shape {
    BLANK,
    /** Below 1000, and so before any year whether that is a number or a date. */
    SMALL_NUMBER,
    /** Four digits: a number, or the start of a date. */
    YEAR,
    LARGE_NUMBER,
    TIME_OF_DAY,
    /** A day, or a month. */
    DATE,
    LOCAL_TIME,
    OFFSET_TIME,
    WORD,
    /** A date, an amount or an address that only an option can read. */
    OTHER_SPELLING;

    public static final int DATES = DATE.bit() | LOCAL_TIME.bit() | OFFSET_TIME.bit();

    /** Sets of shapes are sums of these. */
    @SuppressWarnings("EnumOrdinal") // The bits never outlive a run.
    public int bit() {
        return 1 << ordinal();
    }

    /** The shape of the value that the reader holds. */
    public static Shape of(TimeReader time) {
        return switch (time.form()) {
            case YEAR -> YEAR;
            case MONTH, DATE, DATE_AND_UNCLEAR_TIME -> DATE;
            case HOUR, TIMESTAMP -> time.hasOffset() ? OFFSET_TIME : LOCAL_TIME;
            case TIME -> TIME_OF_DAY;
        };
    }
}
