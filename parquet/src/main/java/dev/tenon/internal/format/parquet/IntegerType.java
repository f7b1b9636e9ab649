package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Integers;

/** Signed and unsigned whole numbers. */
final class IntegerType extends WordType {
    private final boolean signed;
    private final int bits;

    IntegerType(int width, int bits, Order order) {
        super(width, order == Order.UNSIGNED ? DataType.unsigned(bits) : DataType.integer(bits), order);
        require(Integer.bitCount(bits) == 1 && bits >= Byte.SIZE && bits <= width * Byte.SIZE);
        signed = order == Order.SIGNED;
        this.bits = bits;
    }

    @Override
    int scaleOfWords() {
        return signed ? 0 : -1;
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
        return signed ? Integers.parseSigned(text, from, to, bits) : Integers.parseUnsigned(text, from, to, bits);
    }
}
