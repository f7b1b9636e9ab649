package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Decimals;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.format.typed.Finisher;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Decimals, stored as whole numbers or as big-endian byte arrays. */
final class DecimalType extends ValueType {
    private final boolean bigEndian;
    private final int precision;
    private final int scale;

    DecimalType(int width, boolean bigEndian, int precision, int scale) {
        super(
                width,
                DataType.decimal(precision, scale),
                !bigEndian ? Order.SIGNED : width > 0 ? Order.SIGNED_BYTES : Order.NONE);
        this.bigEndian = bigEndian;
        this.precision = precision;
        this.scale = scale;
    }

    @Override
    boolean mayHaveFaults() {
        return width <= 0;
    }

    @Override
    @Nullable
    String faultOf(byte[] plain, int from, int length) {
        return length == 0 ? Finisher.NO_DIGITS : null;
    }

    @Override
    int scaleOfWords() {
        return bigEndian ? -1 : scale;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        if (!bigEndian) {
            Digits.appendScaled(Plain.read(plain, from, width), scale, out);
            return;
        }

        Decimals.appendBigEndian(plain, from, length, scale, out);
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        long unscaled = Decimals.parseShort(text, from, to, precision, scale);
        if (unscaled != Decimals.NOT_SHORT) {
            append(unscaled, out);
        } else {
            append(Decimals.parse(text, from, to, precision, scale), out);
        }
    }

    void append(long unscaled, Block out) {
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
