package dev.tenon.internal.data.key;

import dev.tenon.Match;
import org.jspecify.annotations.Nullable;

/** What the two sides of a comparison are read as. */
public enum Domain {
    NUMBER(Match.NUMBER),
    /** Numbers, where text too may be NaN or infinite. */
    DOUBLE(Match.NUMBER),
    AMOUNT(Match.AMOUNT),
    /** The day as written: a time or an offset after the date is checked but not applied. */
    DAY(Match.DATE),
    INSTANT(Match.TIME),
    TIME_OF_DAY(Match.TIME),
    INSTANT_OR_TIME_OF_DAY(Match.TIME),
    ADDRESS(Match.IP),
    BOOLEAN(Match.IGNORE_CASE);

    private final Match rule;

    Domain(Match rule) {
        this.rule = rule;
    }

    /** Null for the rules that compare words. */
    public static @Nullable Domain of(@Nullable Match rule) {
        if (rule == null) {
            return null;
        }
        return switch (rule) {
            case NUMBER -> NUMBER;
            case AMOUNT -> AMOUNT;
            case DATE -> DAY;
            case TIME -> INSTANT_OR_TIME_OF_DAY;
            case IP -> ADDRESS;
            default -> null;
        };
    }

    /** The rule that it amounts to. */
    public Match rule() {
        return rule;
    }

    public boolean hasInstants() {
        return this == INSTANT || this == INSTANT_OR_TIME_OF_DAY;
    }

    boolean hasNumbers() {
        return this == NUMBER || this == DOUBLE || this == AMOUNT;
    }
}
