package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A reusable exact number that keeps its scale. It is a long while it fits one, and so allocates nothing. */
final class Decimal {
    /** On each side of the point. Past any real value, and small enough that no operation takes long. */
    static final int MAX_DIGITS = 1000;

    private final NumberReader reader;
    private long unscaled;
    private int scale;
    private @Nullable BigDecimal large;

    Decimal() {
        this(Notation.STANDARD);
    }

    Decimal(Notation notation) {
        reader = new NumberReader(notation);
    }

    /** Takes a typed number. */
    Decimal set(Value number) {
        if (!read(number)) {
            throw new BadRowException(Words.quoted(number.text()) + " is not a finite number");
        }
        return this;
    }

    /** Takes any value, and says whether it is a finite number. */
    boolean read(Value value) {
        if (!reader.read(value)) {
            return false;
        }
        if (reader.fitsLong()) {
            set(reader.unscaled(), (int) reader.scale());
        } else if (reader.scale() <= MAX_DIGITS && reader.wholeDigits() <= MAX_DIGITS) {
            set(reader.toBigDecimal());
        } else {
            throw new BadRowException(
                    Words.quoted(value.text()) + " has more than " + Words.count(MAX_DIGITS, "digit"));
        }
        return true;
    }

    private static boolean isBounded(BigDecimal number) {
        return number.scale() <= MAX_DIGITS && (long) number.precision() - number.scale() <= MAX_DIGITS;
    }

    Decimal set(long unscaled, int scale) {
        this.unscaled = unscaled;
        this.scale = scale;
        this.large = null;
        return this;
    }

    Decimal set(BigDecimal number) {
        if (!isBounded(number)) {
            throw new BadRowException("the result has more than " + Words.count(MAX_DIGITS, "digit"));
        }
        scale = Math.max(0, number.scale());
        large = number.setScale(scale, RoundingMode.UNNECESSARY);
        return this;
    }

    BigDecimal toBigDecimal() {
        return large != null ? large : BigDecimal.valueOf(unscaled, scale);
    }

    int scale() {
        return scale;
    }

    int signum() {
        return large != null ? large.signum() : Long.signum(unscaled);
    }

    Decimal negate() {
        return large != null ? set(large.negate()) : set(-unscaled, scale);
    }

    Decimal add(Decimal other) {
        int widest = Math.max(scale, other.scale);
        return fitsLongAt(widest) && other.fitsLongAt(widest)
                ? set(unscaledAt(widest) + other.unscaledAt(widest), widest)
                : set(toBigDecimal().add(other.toBigDecimal()));
    }

    Decimal multiply(Decimal other) {
        return large == null
                        && other.large == null
                        && precision() + other.precision() <= Digits.LONG_DIGITS
                        && scale + other.scale <= Digits.LONG_DIGITS
                ? set(unscaled * other.unscaled, scale + other.scale)
                : set(toBigDecimal().multiply(other.toBigDecimal()));
    }

    /** Adds zeros, or rounds halves away from zero. A negative scale rounds to tens, hundreds and so on. */
    Decimal rescale(int wanted) {
        if (wanted >= scale && fitsLongAt(wanted)) {
            return set(unscaledAt(wanted), wanted);
        }
        if (wanted < 0 || wanted >= scale || large != null) {
            return set(toBigDecimal().setScale(wanted, RoundingMode.HALF_UP));
        }
        long unit = Digits.powerOfTen(scale - wanted);
        return set((unscaled + signum() * (unit / 2)) / unit, wanted);
    }

    private boolean fitsLongAt(int wider) {
        return large == null && wider <= Digits.LONG_DIGITS && precision() + wider - scale <= Digits.LONG_DIGITS;
    }

    private long unscaledAt(int wider) {
        return unscaled * Digits.powerOfTen(wider - scale);
    }

    /** How many digits it has without leading zeros. */
    private int precision() {
        if (large != null) {
            return large.signum() == 0 ? 0 : large.precision();
        }
        int digits = 0;
        while (digits <= Digits.LONG_DIGITS && Math.abs(unscaled) >= Digits.powerOfTen(digits)) {
            digits++;
        }
        return digits;
    }

    /** Appends it as a value of a type, and returns its kind. */
    int appendAs(DataType type, Block out) {
        boolean isInt = type.base() == DataType.Base.INT;
        if (isInt
                ? large != null && large.unscaledValue().bitLength() >= Long.SIZE
                : type.precision() > 0 && precision() - scale > type.precision() - type.scale()) {
            throw new BadRowException(Words.quoted(toBigDecimal().toPlainString()) + " is too large for "
                    + (isInt ? "a whole number of 64 bits" : type.describe()));
        }
        return appendTo(out);
    }

    int appendTo(Block out) {
        if (large != null) {
            out.append(large.toPlainString());
        } else {
            Digits.appendScaled(unscaled, scale, out);
        }
        return Kind.NUMBER;
    }
}
