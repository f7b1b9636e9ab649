package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * The word before each row of a hash table: the address of the next row with the same key, the number of rows from here
 * to the end of that chain, and a match mark.
 *
 * <p>A row's first mark is claimed, so that one worker counts it. Later ones are written without locks: a race can lose
 * a step of a head's count, which only hints use, and never unmarks.
 */
public final class Link {
    public static final int BYTES = Long.BYTES;

    public static final int UNMATCHED = 0;
    /** On a matched row that does not head its chain. A head's mark is the number of left rows that came to it. */
    public static final int MATCHED = -1;
    /** A head stops counting here, so that workers do not fight over the cache line of a hot key. */
    public static final int MOST_COUNTED = Byte.MAX_VALUE;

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

    /** Marks a row that is unmatched. Returns false if it is not. */
    public static boolean claim(byte[] page, int link, int mark) {
        // The weak form, which may fail for no reason, spares a barrier on each row.
        while (mark(page, link) == UNMATCHED) {
            if (MARKS.weakCompareAndSetPlain(page, link + MARK_BYTE, (byte) UNMATCHED, (byte) mark)) {
                return true;
            }
            VarHandle.acquireFence();
        }
        return false;
    }

    public static void setMark(byte[] page, int link, int mark) {
        page[link + MARK_BYTE] = (byte) mark;
    }

    /** The rows after this one, or {@link #LONGEST_COUNTED_CHAIN} if there are at least that many. */
    static int followers(byte[] page, int link) {
        return (int) (Bytes.getLong(page, link) >>> HashTable.ADDRESS_BITS) & LONGEST_COUNTED_CHAIN;
    }

    static void set(byte[] page, int link, long next, int followers) {
        Bytes.putLong(page, link, next | (long) Math.min(followers, LONGEST_COUNTED_CHAIN) << HashTable.ADDRESS_BITS);
    }
}
