package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Kind;
import java.util.Arrays;
import java.util.List;

/** Tells whether unquoted text means null. */
public final class NullSpellings {
    private final byte[][] spellings;
    /** Bit n is set if some spelling has n bytes, modulo 64: most values are ruled out by their length. */
    private final long lengths;

    public NullSpellings(List<String> nulls) {
        spellings = new byte[nulls.size()][];
        long seen = 0;
        for (int index = 0; index < spellings.length; index++) {
            spellings[index] = nulls.get(index).getBytes(UTF_8);
            seen |= 1L << spellings[index].length;
        }
        lengths = seen;
    }

    public int kindOf(byte[] bytes, int from, int to) {
        return (lengths >>> (to - from) & 1) != 0 && isListed(bytes, from, to) ? Kind.NULL : Kind.TEXT;
    }

    private boolean isListed(byte[] bytes, int from, int to) {
        for (byte[] spelling : spellings) {
            if (Arrays.equals(bytes, from, to, spelling, 0, spelling.length)) {
                return true;
            }
        }
        return false;
    }
}
