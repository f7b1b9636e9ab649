package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Value;

/** Copies whole numbers that are already in their one spelling, as most numeric keys are, and passes the rest on. */
final class PlainIntegerEncoder implements KeyEncoder {
    /** A longer number may end in so many zeros that its key has an exponent. */
    private static final int MAX_BYTES = 40;

    private static final long ZEROS = '0' * Bytes.LOW_BITS;

    private final KeyEncoder general;

    PlainIntegerEncoder(KeyEncoder general) {
        this.general = general;
    }

    @Override
    public boolean append(Value value, Block out) {
        byte[] bytes = value.bytes();
        int from = value.from();
        int length = value.length();
        int sign = bytes[from] == '-' ? 1 : 0;
        if (length <= sign || length > MAX_BYTES || bytes[from + sign] == '0') {
            return general.append(value, out);
        }
        byte[] target = out.reserve(length);
        int at = out.length();
        target[at] = '-';
        long faults = 0;
        int done = sign;
        for (; length - done > Long.BYTES; done += Long.BYTES) {
            long word = Bytes.getLong(bytes, from + done);
            Bytes.putLong(target, at + done, word);
            faults |= nonDigits(word);
        }
        long tail = Bytes.getLong(bytes, from + done);
        Bytes.putLong(target, at + done, tail);
        if ((faults | (nonDigits(tail) & Bytes.firstBytes(length - done))) != 0) {
            return general.append(value, out);
        }
        out.setLength(at + length);
        return true;
    }

    @Override
    public boolean keepsIntegers() {
        return true;
    }

    private static long nonDigits(long word) {
        long digits = word ^ ZEROS;
        // Adding 0x76 carries into a byte's high bit exactly when the byte is above nine.
        return (digits | (digits + 0x76 * Bytes.LOW_BITS)) & Bytes.HIGH_BITS;
    }
}
