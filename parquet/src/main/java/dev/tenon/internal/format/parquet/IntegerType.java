package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import java.math.BigDecimal;

/** Signed and unsigned whole numbers. */
final class IntegerType extends WordType {
    /** Other formats' integers stop at 2^63. */
    private static final DataType UNSIGNED_LONG = new DataType(DataType.Base.DECIMAL, 20, 0, "");

    private final boolean signed;
    private final int unusedBits;

    IntegerType(int width, int bits, Order order) {
        super(
                width,
                order == Order.UNSIGNED && width == Long.BYTES ? UNSIGNED_LONG : DataType.of(DataType.Base.INT),
                order);
        signed = order == Order.SIGNED;
        unusedBits = Long.SIZE - bits;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        long value = signed ? Plain.read(plain, from, width) : Bytes.getLong(plain, from) & Bytes.firstBytes(width);
        if (signed || value >= 0) {
            Digits.append(value, out);
        } else {
            out.append(Long.toUnsignedString(value));
        }
    }

    @Override
    long parseWord(byte[] text, int from, int to) {
        long value = Digits.parse(text, from, to);
        if (value == Digits.NONE) {
            value = parseNegativeOrLong(text, from, to);
        }
        require(value == (signed ? value << unusedBits >> unusedBits : value << unusedBits >>> unusedBits));
        return value;
    }

    private long parseNegativeOrLong(byte[] text, int from, int to) {
        if (!signed) {
            return Long.parseUnsignedLong(string(text, from, to));
        }
        long magnitude = text[from] == '-' ? Digits.parse(text, from + 1, to) : Digits.NONE;
        return magnitude != Digits.NONE ? -magnitude : new BigDecimal(string(text, from, to)).longValueExact();
    }
}
