package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** Keys that differ only in letter case. */
final class CaselessKeyEncoder implements KeyEncoder {
    private final TextKeyEncoder text = new TextKeyEncoder();

    @Override
    public boolean append(Value value, Block out) {
        int start = out.length();
        if (!text.append(value, out)) {
            return false;
        }
        byte[] bytes = out.bytes();
        int end = out.length();
        int seen = 0;
        for (int at = start; at < end; at++) {
            byte character = bytes[at];
            seen |= character;
            bytes[at] = character >= 'A' && character <= 'Z' ? (byte) (character | 0x20) : character;
        }
        if (seen < 0) {
            out.setLength(start);
            out.append(LookAlike.fold(new String(bytes, start, end - start, UTF_8)));
        }
        return true;
    }

@Override
public int copyIfPlain(byte[] text, int from, int to, byte[] target, int at) { return PlainText.copyFolded(text, from, to, target, at); }
}
