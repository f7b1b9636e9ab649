package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;

/**
 * Says whether one step's keys are worth sampling. While they are all plain whole numbers, or ASCII with letters of one
 * case and no time or date in them, no other match rule could pair more rows. The workers of a step share it.
 */
public final class KeyVariety implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int UPPER = 1;
    private static final int LOWER = 1 << 1;
    private static final int VARIED = UPPER | LOWER;
    private static final int FORCED = 1 << 2;

    private volatile int seen;

    /** Opens it for good: for keys that are joined in parts, where one part cannot wait to see the others. */
    public void open() {
        note(FORCED);
    }

    public boolean isOpen() {
        return seen >= VARIED;
    }

    /** Whether the keys themselves have opened it. */
    public boolean hasSeenVariety() {
        return (seen & VARIED) == VARIED;
    }

    void add(KeyVariety other) {
        note(other.seen);
    }

    /** Takes the union of some keys' {@link #shapeOf}. */
    void note(int shapes) {
        if ((shapes & ~seen) != 0) {
            synchronized (this) {
                seen |= shapes;
            }
        }
    }

    static int shapeOf(byte[] bytes, int row) {
        int from = Row.keyStart(row);
        int to = Row.firstSlot(bytes, row);
        long firstWord = Bytes.getLong(bytes, from);
        long firstBits = Bytes.firstBytes(to - from) & Bytes.HIGH_BITS;
        boolean isShortWholeNumber =
                to - from <= Long.BYTES && (~between(firstWord, '0', '9') & firstBits) == 0 && (byte) firstWord != '0';
        return isShortWholeNumber || from == to ? 0 : shapeOf(bytes, from, to);
    }

    private static int shapeOf(byte[] bytes, int from, int to) {
        long unusual = 0;
        long upper = 0;
        long lower = 0;
        long notDigit = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            long inKey = Bytes.firstBytes(Math.min(Long.BYTES, to - at)) & Bytes.HIGH_BITS;
            long word = Bytes.getLong(bytes, at);
            // Not ASCII, as the parts of a composite key are not; or the mark of a time, or of a date that starts with
            // a month.
            unusual |= (word | between(word, ':', ':') | between(word, ',', ',')) & inKey;
            upper |= between(word, 'A', 'Z') & inKey;
            lower |= between(word, 'a', 'z') & inKey;
            notDigit |= ~between(word, '0', '9') & inKey;
        }
        // Numbers and other dates start and end with a digit or a mark.
        boolean mayBeRespelled =
                bytes[from] <= '9' && bytes[to - 1] <= '9' && (notDigit != 0 || (bytes[from] == '0' && to - from > 1));
        return unusual != 0 || mayBeRespelled ? VARIED : (upper == 0 ? 0 : UPPER) | (lower == 0 ? 0 : LOWER);
    }

    /** Sets the high bit of each ASCII byte that is in the range. */
    private static long between(long word, char first, char last) {
        return (word + (0x80 - first) * Bytes.LOW_BITS) & ~(word + (0x7F - last) * Bytes.LOW_BITS);
    }
}
