package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Notices matched keys with a part that is spelled as other programs spell null. */
public final class NullTexts implements Serializable {
    private static final long serialVersionUID = 1;

    /** The last two are also real values, such as Namibia's code, so they count only when they multiply rows. */
    private static final List<String> SPELLINGS = List.of("NULL", "\\N", "N/A", "NaN", "NA", "None");

    public static final int LONGEST_BYTES = 4;

    /** In a set of spellings, bit n stands for spelling n exactly, and this much higher for it in any case. */
    private static final int ANY_CASE = 8;

    private static final int ALWAYS_SUSPECT = 0b1111 << ANY_CASE | 0b1111;

    /** 1 for each byte that starts a spelling. */
    private static final byte[] STARTS = new byte[256];

    static {
        STARTS['N'] = 1;
        STARTS['n'] = 1;
        STARTS['\\'] = 1;
    }

    private int seen;

    /** 1 or 0, so that a loop needs no branch. */
    static int mayStartWith(byte first) {
        return STARTS[first & 0xFF];
    }

    public void offerMatched(byte[] bytes, int row) {
        seen |= spellingsIn(bytes, row) & ALWAYS_SUSPECT;
    }

    public void offerManyToMany(byte[] bytes, int row) {
        seen |= spellingsIn(bytes, row);
    }

    private static int spellingsIn(byte[] bytes, int row) {
        int from = Row.keyStart(row);
        int to = Row.firstSlot(bytes, row);
        int found = 0;
        for (int start = from, end = from; start < to; start = ++end) {
            while (end < to && bytes[end] != CompositeKey.SEPARATOR) {
                end++;
            }
            found |= ofPart(bytes, start, end);
        }
        return found;
    }

    private static int ofPart(byte[] bytes, int from, int to) {
        boolean mayBeOne = to - from <= LONGEST_BYTES && mayStartWith(bytes[from]) != 0;
        return mayBeOne ? compare(bytes, from, to) : 0;
    }

    private static int compare(byte[] bytes, int from, int to) {
        int found = 0;
        for (int index = 0; index < SPELLINGS.size(); index++) {
            String spelling = SPELLINGS.get(index);
            boolean same = spelling.length() == to - from;
            boolean exact = same;
            for (int at = from; same && at < to; at++) {
                same = (bytes[at] | 0x20) == (spelling.charAt(at - from) | 0x20);
                exact &= bytes[at] == spelling.charAt(at - from);
            }
            found |= ((exact ? 1 : 0) | (same ? 1 << ANY_CASE : 0)) << index;
        }
        return found;
    }

    void add(NullTexts other) {
        seen |= other.seen;
    }

    /** If {@code folded}, the keys have lost their case, and each is given in its usual one. */
    public List<String> spellings(boolean folded) {
        List<String> found = new ArrayList<>();
        for (int index = 0; index < SPELLINGS.size(); index++) {
            if ((seen >> (folded ? ANY_CASE + index : index) & 1) != 0) {
                found.add(SPELLINGS.get(index));
            }
        }
        return found;
    }
}
