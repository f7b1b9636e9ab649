package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * The word before each row of a hash table: the address of the next row with the same key, the number of rows from here
 * to the end of that chain, and a match mark.
 *
 * <p>A mark only rises, and each rise is claimed, so that one worker counts it.
 */
public final class Link {
    public static final int BYTES = Long.BYTES;

    public static final int UNMATCHED = 0;
    /** Some left row could have had it, and none was given it. */
    public static final int PASSED_OVER = 1;

    public static final int MATCHED = 2;

    static final int LONGEST_COUNTED_CHAIN = 0xFFFF;

    private static final int MARK_BYTE = 7;
    private static final VarHandle MARKS = MethodHandles.arrayElementVarHandle(byte[].class);

    private Link() {}

    /** 0 at the end of a chain. */
    public static long next(byte[] page, int link) {
        return Bytes.getLong(page, link) & HashTable.ADDRESS_MASK;
    }

    public static int mark(byte[] page, int link) {
        return page[link + MARK_BYTE];
    }

    /** Gives a row a mark unless it has a higher one, and returns the mark that it had. */
    public static int raiseMark(byte[] page, int link, int mark) {
        int before = mark(page, link);
        // The weak form, which may fail for no reason, spares a barrier on each row.
        while (before < mark && !MARKS.weakCompareAndSetPlain(page, link + MARK_BYTE, (byte) before, (byte) mark)) {
            VarHandle.acquireFence();
            before = mark(page, link);
        }
        return before;
    }

    /** The rows after this one, or {@link #LONGEST_COUNTED_CHAIN} if there are at least that many. */
    static int followers(byte[] page, int link) {
        return (int) (Bytes.getLong(page, link) >>> HashTable.ADDRESS_BITS) & LONGEST_COUNTED_CHAIN;
    }

    static void setNext(byte[] page, int link, long next) {
        Bytes.putLong(page, link, (Bytes.getLong(page, link) & HashTable.TAG_MASK) | next);
    }

    static void set(byte[] page, int link, long next, int followers) {
        Bytes.putLong(page, link, next | (long) Math.min(followers, LONGEST_COUNTED_CHAIN) << HashTable.ADDRESS_BITS);
    }
}
