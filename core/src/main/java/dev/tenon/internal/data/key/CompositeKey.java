package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import java.util.ArrayList;
import java.util.List;

/** How the parts of a key are put together. It uses two bytes that UTF-8 never does, so no part needs escaping. */
public final class CompositeKey {
    public static final byte SEPARATOR = (byte) 0xFF;
    /** Stands for a null or blank part when nulls are equal. */
    public static final byte NULL_PART = (byte) 0xFE;

    private CompositeKey() {}

    public static void beginPart(int part, Block out) {
        if (part > 0) {
            out.append(SEPARATOR);
        }
    }

    /** The parts as text; a null part is empty. */
    public static List<String> parts(byte[] key) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= key.length; at++) {
            if (at == key.length || key[at] == SEPARATOR) {
                boolean isNull = at > start && key[start] == NULL_PART;
                parts.add(isNull ? "" : new String(key, start, at - start, UTF_8));
                start = at + 1;
            }
        }
        return parts;
    }

    public static String text(byte[] key) {
        return String.join(", ", parts(key));
    }
}
