package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;

/** Whole numbers in Parquet's plain encoding, which is little-endian. */
final class Plain {
    private Plain() {}

    /** Reads a signed number of four or eight bytes. */
    static long read(byte[] bytes, int at, int width) {
        return width == Long.BYTES ? Bytes.getLong(bytes, at) : Bytes.getInt(bytes, at);
    }

    /** Appends the low {@code width} bytes of a number, at most eight. */
    static void append(long value, int width, Block out) {
        byte[] bytes = out.reserve(Long.BYTES);
        int at = out.length();
        Bytes.putLong(bytes, at, value);
        out.setLength(at + width);
    }

    /** Appends a signed number of four or eight bytes, or throws {@link ArithmeticException} if it needs more. */
    static void appendExact(long value, int width, Block out) {
        append(width == Long.BYTES ? value : Math.toIntExact(value), width, out);
    }
}
