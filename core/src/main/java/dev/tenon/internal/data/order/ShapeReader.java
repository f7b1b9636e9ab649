package dev.tenon.internal.data.order;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.key.NormalText;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.TimeReader;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Shape} of values, and holds the last one as a number or a time. One thread uses it. */
public final class ShapeReader {
    private static final int YEAR_DIGITS = 4;

    /** No date, amount or address is longer. */
    private static final int MAX_SPELLING_BYTES = 64;

    final NumberReader number;
    final TimeReader time = new TimeReader(Notation.STANDARD);

    private final NormalText normal = new NormalText();
    private @Nullable SpellingFinder finder;
    private boolean isFinite;
    private @Nullable OtherSpelling otherSpelling;

    public ShapeReader(Notation notation) {
        number = new NumberReader(notation);
    }

    /** Takes a value that is not null. */
    public Shape read(Value value) {
        byte[] bytes = value.bytes();
        int first = bytes[value.from()];
        isFinite = true;
        Shape plain = first < 'A' ? readPlain(value) : null;
        if (plain != null) {
            return plain;
        }
        if (value.kind() == Kind.NUMBER || (first == '-' && isNegativeInfinity(value))) {
            isFinite = false;
            return Shape.LARGE_NUMBER;
        }
        boolean mayBeBlank = first <= ' ' || first == 0x7F || value.length() == 0;
        if (!mayBeBlank && (value.length() > MAX_SPELLING_BYTES || !hasDigit(value))) {
            return Shape.WORD;
        }
        Value text = normal.of(value);
        plain = text.length() == 0 ? Shape.BLANK : text.length() == value.length() ? null : readPlain(text);
        return plain != null ? plain : text.length() > MAX_SPELLING_BYTES ? Shape.WORD : readWord(text);
    }

    private @Nullable Shape readPlain(Value value) {
        if (!number.read(value)) {
            return time.readIso(value.bytes(), value.from(), value.to()) ? Shape.of(time) : null;
        }
        boolean mayBeYear =
                number.scale() == 0 && (number.wholeDigits() == YEAR_DIGITS || value.length() == YEAR_DIGITS);
        if (mayBeYear && time.readIso(value.bytes(), value.from(), value.to())) {
            return Shape.YEAR;
        }
        return number.signum() <= 0 || number.wholeDigits() < YEAR_DIGITS ? Shape.SMALL_NUMBER : Shape.LARGE_NUMBER;
    }

    /** As words, NaN and infinity are above every number as they should be, but this would be too. */
    private static boolean isNegativeInfinity(Value value) {
        return (value.bytes()[value.from() + 1] | 0x20) == 'i'
                && (value.text().equalsIgnoreCase("-inf") || value.text().equalsIgnoreCase("-infinity"));
    }

    private static boolean hasDigit(Value value) {
        for (int at = value.from(); at < value.to(); at++) {
            if (Digits.isDigit(value.bytes()[at])) {
                return true;
            }
        }
        return false;
    }

    private Shape readWord(Value text) {
        if (finder == null) {
            finder = new SpellingFinder();
        }
        otherSpelling = finder.find(text);
        return otherSpelling == null ? Shape.WORD : Shape.OTHER_SPELLING;
    }

    /** Of a number. */
    boolean isFinite() {
        return isFinite;
    }

    /** Of a value whose shape is {@link Shape#OTHER_SPELLING}. */
    public OtherSpelling otherSpelling() {
        return requireNonNull(otherSpelling);
    }
}
