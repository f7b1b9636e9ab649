package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.text.Utf8Check;
import dev.tenon.internal.format.typed.Finisher;
import org.jspecify.annotations.Nullable;

/** Strings, and binary values. */
final class BytesType extends ValueType {

    private final boolean binary;
    /** Made when first needed, since a wide file has thousands of types. */
    private @Nullable Utf8Check utf8;

    BytesType(int width, boolean binary, Order order) {
        super(width, binary ? DataType.of(DataType.Base.TEXT, DataType.Variety.BINARY) : DataType.TEXT, order);
        this.binary = binary;
    }

    @Override
    boolean isText() {
        return !binary;
    }

    @Override
    boolean mayHaveFaults() {
        return !binary;
    }

    @Override
    @Nullable
    String faultOf(byte[] plain, int from, int length) {
        return binary || isUtf8(plain, from, from + length) ? null : Finisher.NOT_UTF8;
    }

    /** Lengths that are ASCII keep each value's characters apart from the next's. */
    @Override
    boolean areSurelySound(byte[] plain, int from, int to, int longest) {
        return width == VARIABLE && longest <= Byte.MAX_VALUE && isUtf8(plain, from, to);
    }

    private boolean isUtf8(byte[] plain, int from, int to) {
        if (isShortAscii(plain, from, to - from)) {
            return true;
        }
        if (utf8 == null) {
            utf8 = new Utf8Check();
        }
        return utf8.firstInvalid(plain, from, to) >= to;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        int to = from + length;
        if (binary && (!isUtf8(plain, from, to) || Binaries.isHexSpelling(plain, from, to))) {
            Binaries.appendHex(plain, from, to, out);
        } else {
            int at = out.skip(length);
            Bytes.copy(plain, from, out.bytes(), at, length);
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

    /** A quick test that may look past the value, and so may miss. */
    private static boolean isShortAscii(byte[] bytes, int from, int length) {
        return length <= 2 * Long.BYTES
                && ((Bytes.getLong(bytes, from) | Bytes.getLong(bytes, from + Long.BYTES)) & Bytes.HIGH_BITS) == 0;
    }
}
