package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Value;

/** Keys that look the same. Most need no change, and are copied without becoming a string. */
final class TextKeyEncoder implements KeyEncoder {
    @Override
    public boolean append(Value value, Block out) {
        byte[] bytes = value.bytes();
        int from = value.from();
        int to = value.to();
        while (from < to && isTrimmed(bytes[from])) {
            from++;
        }
        while (from < to && isTrimmed(bytes[to - 1])) {
            to--;
        }
        if (from == to) {
            return false;
        }
        return copyIsPlainAscii(bytes, from, to - from, out) || appendUnusual(bytes, from, to, out);
    }

    /** A space or a control character of ASCII. Adding one puts DEL with them, and the other bytes above. */
    private static boolean isTrimmed(byte character) {
        return ((character + 1) & 0x7F) <= ' ' + 1 && character >= 0;
    }

    /** Copies and checks in one pass, and keeps the copy only if no byte is NUL or above 127. */
    private static boolean copyIsPlainAscii(byte[] bytes, int from, int length, Block out) {
        byte[] target = out.reserve(length);
        int at = out.length();
        long unusual = 0;
        int done = 0;
        while (length - done > Long.BYTES) {
            long word = Bytes.getLong(bytes, from + done);
            Bytes.putLong(target, at + done, word);
            unusual |= word | (word - Bytes.LOW_BITS);
            done += Long.BYTES;
        }
        long tail = Bytes.getLong(bytes, from + done);
        Bytes.putLong(target, at + done, tail);
        unusual |= (tail | (tail - Bytes.LOW_BITS)) & Bytes.firstBytes(length - done);
        if ((unusual & Bytes.HIGH_BITS) != 0) {
            return false;
        }
        out.setLength(at + length);
        return true;
    }

    private static boolean appendUnusual(byte[] bytes, int from, int to, Block out) {
        for (int at = from; at < to; at += CodePoints.lengthAt(bytes, at)) {
            if (!LookAlike.isSettled(CodePoints.at(bytes, at))) {
                String normal = LookAlike.normalize(new String(bytes, from, to - from, UTF_8));
                out.append(normal);
                return !normal.isEmpty();
            }
        }
        out.append(bytes, from, to - from);
        return true;
    }

@Override
public int copyIfPlain(byte[] text, int from, int to, byte[] target, int at) { return PlainText.copy(text, from, to, target, at); }
}
