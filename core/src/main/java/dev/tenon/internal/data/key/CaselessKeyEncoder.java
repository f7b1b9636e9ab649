package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;

/** Keys that differ only in letter case. */
final class CaselessKeyEncoder extends RefinedKeyEncoder {
    @Override
    void refine(byte[] bytes, int length, Value original, Block out) {
        byte[] target = out.reserve(length);
        int start = out.length();
        int seen = 0;
        for (int index = 0; index < length; index++) {
            byte character = bytes[index];
            seen |= character;
            target[start + index] = character >= 'A' && character <= 'Z' ? (byte) (character | 0x20) : character;
        }
        if (seen >= 0) {
            out.setLength(start + length);
        } else {
            out.append(LookAlike.fold(new String(bytes, 0, length, UTF_8)));
        }
    }
}
