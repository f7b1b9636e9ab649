package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Decimals, stored as whole numbers or as big-endian byte arrays. */
final class DecimalType extends ValueType {
    private final boolean bigEndian;
    private final int precision;
    private final int scale;

    DecimalType(int width, boolean bigEndian, int precision, int scale) {
        super(width, new DataType(DataType.Base.DECIMAL, precision, scale, ""), bigEndian ? Order.NONE : Order.SIGNED);
        this.bigEndian = bigEndian;
        this.precision = precision;
        this.scale = scale;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        if (!bigEndian) {
            Digits.appendScaled(Plain.read(plain, from, width), scale, out);
            return;
        }
        if (length == 0) {
            throw new BadRowException("a decimal has no digits");
        }
        long unscaled = plain[from];
        boolean fitsLong = scale <= Digits.LONG_DIGITS;
        for (int at = from + 1; fitsLong && at < from + length; at++) {
            fitsLong = unscaled << Byte.SIZE >> Byte.SIZE == unscaled;
            unscaled = unscaled << Byte.SIZE | (plain[at] & 0xFF);
        }
        if (fitsLong) {
            Digits.appendScaled(unscaled, scale, out);
        } else {
            out.append(new BigDecimal(new BigInteger(plain, from, length), scale).toPlainString());
        }
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        int start = text[from] == '-' ? from + 1 : from;
        int point = Digits.findPoint(text, start, to);
        int missingPlaces = scale - Math.max(0, to - point - 1);
        long magnitude = Digits.parseAround(text, start, point, to);
        if (magnitude != Digits.NONE
                && missingPlaces >= 0
                && point - start + scale <= Math.min(precision, Digits.LONG_DIGITS)) {
            append((start > from ? -magnitude : magnitude) * Digits.powerOfTen(missingPlaces), out);
        } else {
            append(unscaled(new BigDecimal(string(text, from, to)).stripTrailingZeros()), out);
        }
    }

    private BigInteger unscaled(BigDecimal number) {
        // Checked before rescaling, which a huge exponent would keep busy for ever.
        require(number.signum() == 0
                || (number.scale() <= scale && (long) number.precision() - number.scale() <= precision - scale));
        return number.setScale(scale, RoundingMode.UNNECESSARY).unscaledValue();
    }

    private void append(long unscaled, Block out) {
        if (!bigEndian) {
            Plain.appendExact(unscaled, width, out);
            return;
        }
        int needed = (Long.SIZE - Long.numberOfLeadingZeros(unscaled < 0 ? ~unscaled : unscaled)) / Byte.SIZE + 1;
        appendSign(unscaled < 0, needed, out);
        Plain.append(Long.reverseBytes(unscaled << (-needed << 3)), needed, out);
    }

    private void append(BigInteger unscaled, Block out) {
        if (unscaled.bitLength() < Long.SIZE || !bigEndian) {
            append(unscaled.longValueExact(), out);
        } else {
            byte[] bytes = unscaled.toByteArray();
            appendSign(unscaled.signum() < 0, bytes.length, out);
            out.append(bytes);
        }
    }

    /** Fills the part of a fixed width that a value of {@code valueBytes} leaves. */
    private void appendSign(boolean negative, int valueBytes, Block out) {
        require(width == VARIABLE || valueBytes <= width);
        for (int filled = valueBytes; filled < width; filled++) {
            out.append((byte) (negative ? -1 : 0));
        }
    }
}
