package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** Keys that look the same. Most need no change, and are copied without becoming a string. */
class TextKeyEncoder implements KeyEncoder {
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
        int end = copyIfPlain(bytes, from, to, out.reserve(to - from), out.length());
        if (end >= 0) {
            out.setLength(end);
            return true;
        }
        String text = new String(bytes, from, to - from, UTF_8);
        String canonical = respell(LookAlike.normalize(text));
        out.append(canonical);
        return !canonical.isEmpty();
    }

    /** A space or a control character of ASCII. Adding one puts DEL with them, and the other bytes above. */
    private static boolean isTrimmed(byte character) {
        return ((character + 1) & 0x7F) <= ' ' + 1 && character >= 0;
    }

    /** What a looser rule makes of normal text that is not plain. */
    String respell(String normal) {
        return normal;
    }

    @Override
    public int copyIfPlain(byte[] text, int from, int to, byte[] target, int at) {
        return PlainText.copy(text, from, to, target, at);
    }
}
