package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.text.Utf8Check;

/** Strings, and binary values. */
final class BytesType extends ValueType {

    private final boolean binary;
    private final Utf8Check utf8 = new Utf8Check();

    BytesType(int width, boolean binary, Order order) {
        super(width, binary ? DataType.of(DataType.Base.TEXT, DataType.Variety.BINARY) : DataType.TEXT, order);
        this.binary = binary;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        int to = from + length;
        boolean valid = isShortAscii(plain, from, length) || utf8.firstInvalid(plain, from, to) >= to;
        if (valid && !(binary && Binaries.isHexSpelling(plain, from, to))) {
            int at = out.skip(length);
            Bytes.copy(plain, from, out.bytes(), at, length);
        } else if (binary) {
            Binaries.appendHex(plain, from, to, out);
        } else {
            throw new BadRowException("a string has bytes that are not valid UTF-8");
        }
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        if (binary) {
            Binaries.parse(text, from, to, out);
        } else {
            out.append(text, from, to - from);
        }
    }

    @Override
    void parseAll(byte[] text, int[] starts, int[] ends, int count, Block out) {
        if (binary || width != VARIABLE) {
            super.parseAll(text, starts, ends, count, out);
            return;
        }
        int totalBytes = count * Integer.BYTES;
        for (int index = 0; index < count; index++) {
            totalBytes += ends[index] - starts[index];
        }
        int at = out.skip(totalBytes);
        byte[] plain = out.bytes();
        for (int index = 0; index < count; index++) {
            int length = ends[index] - starts[index];
            Bytes.putInt(plain, at, length);
            Bytes.copy(text, starts[index], plain, at + Integer.BYTES, length);
            at += Integer.BYTES + length;
        }
    }

    /** A quick test that may look past the value, and so may miss. */
    private static boolean isShortAscii(byte[] bytes, int from, int length) {
        return length <= 2 * Long.BYTES
                && ((Bytes.getLong(bytes, from) | Bytes.getLong(bytes, from + Long.BYTES)) & Bytes.HIGH_BITS) == 0;
    }
}
