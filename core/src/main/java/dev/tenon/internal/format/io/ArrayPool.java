package dev.tenon.internal.format.io;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Large arrays that one part of a file is done with, for the next to use. Left to the collector, they would fill the whole
 * heap before any was freed.
 */
public final class ArrayPool {
    /** Smaller arrays die young, which costs nothing. */
    private static final int MIN_BYTES = 64 << 10;

    private final TreeMap<Integer, Deque<byte[]>> idle = new TreeMap<>();
    private final long maxIdleBytes;
    private long idleBytes;

    ArrayPool(long maxIdleBytes) {
        this.maxIdleBytes = maxIdleBytes;
    }

    /** An array of at least that length, with any contents. */
    public byte[] take(int length) {
        if (length < MIN_BYTES) {
            return new byte[length];
        }
        byte[] used = takeIdle(length);
        // The pages of a column differ a little in size.
        return used != null ? used : new byte[(int) Math.max(length, Math.min(1 << 30, length + length / 16L))];
    }

    private synchronized byte @Nullable [] takeIdle(int length) {
        Integer size = idle.ceilingKey(length);
        return size == null || size / 2 > length ? null : remove(size);
    }

    /** Takes an array that nothing refers to any more. */
    public void giveBack(byte[] array) {
        if (array.length >= MIN_BYTES) {
            keep(array);
        }
    }

    private synchronized void keep(byte[] array) {
        idle.putIfAbsent(array.length, new ArrayDeque<>());
        requireNonNull(idle.get(array.length)).add(array);
        idleBytes += array.length;
        while (idleBytes > maxIdleBytes) {
            remove(idle.firstKey());
        }
    }

    private byte[] remove(int size) {
        Deque<byte[]> arrays = requireNonNull(idle.get(size));
        if (arrays.size() == 1) {
            idle.remove(size);
        }
        idleBytes -= size;
        return arrays.remove();
    }
}
