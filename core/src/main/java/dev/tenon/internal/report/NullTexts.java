package dev.tenon.internal.report;

import dev.tenon.internal.key.CompositeKey;
import dev.tenon.internal.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Notices matched keys with a part that is spelled as other programs spell null. */
public final class NullTexts implements Serializable {
    private static final long serialVersionUID = 1;

    /** The last two are also real values, such as Namibia's code, so they count only when they multiply rows. */
    private static final List<String> SPELLINGS = List.of("NULL", "\\N", "N/A", "NaN", "NA", "None");

    private static final int ALWAYS_SUSPECT = 4;
    private static final int LONGEST_BYTES = 4;

    /** Bit n is set if spelling n was seen. */
    private int seen;

    private int seenInAnyCase;

    void offerMatched(byte[] bytes, int row) {
        offer(bytes, row, ALWAYS_SUSPECT);
    }

    void offerManyToMany(byte[] bytes, int row) {
        offer(bytes, row, SPELLINGS.size());
    }

    /** Looks at the first part and the last: a walk through every key would cost more than the hint is worth. */
    private void offer(byte[] bytes, int row, int spellings) {
        int start = Row.keyStart(row);
        int end = start + Row.keyLength(bytes, row);
        // Every spelling starts with a backslash or an N and ends with a letter, and most keys do neither.
        if ((bytes[start] | 0x20) == 'n' || bytes[start] == '\\') {
            int partEnd = start;
            while (partEnd < end && partEnd - start <= LONGEST_BYTES && bytes[partEnd] != CompositeKey.SEPARATOR) {
                partEnd++;
            }
            compare(bytes, start, partEnd, spellings);
        }
        if (bytes[end - 1] >= 'A') {
            for (int at = end - 3; at >= Math.max(start, end - 1 - LONGEST_BYTES); at--) {
                if (bytes[at] == CompositeKey.SEPARATOR) {
                    compare(bytes, at + 1, end, spellings);
                }
            }
        }
    }

    private void compare(byte[] bytes, int from, int to, int spellings) {
        for (int index = 0; index < spellings && to - from <= LONGEST_BYTES; index++) {
            String spelling = SPELLINGS.get(index);
            boolean same = spelling.length() == to - from;
            boolean exact = same;
            for (int at = from; same && at < to; at++) {
                same = (bytes[at] | 0x20) == (spelling.charAt(at - from) | 0x20);
                exact &= bytes[at] == spelling.charAt(at - from);
            }
            seen |= same && exact ? 1 << index : 0;
            seenInAnyCase |= same ? 1 << index : 0;
        }
    }

    void add(NullTexts other) {
        seen |= other.seen;
        seenInAnyCase |= other.seenInAnyCase;
    }

    /** If {@code folded}, the keys have lost their case, and each is given in its usual one. */
    public List<String> spellings(boolean folded) {
        List<String> found = new ArrayList<>();
        for (int index = 0; index < SPELLINGS.size(); index++) {
            if (((folded ? seenInAnyCase : seen) >> index & 1) != 0) {
                found.add(SPELLINGS.get(index));
            }
        }
        return found;
    }
}
