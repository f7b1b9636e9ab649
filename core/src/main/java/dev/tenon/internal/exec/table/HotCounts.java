package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.KeyHasher;
import java.io.Serializable;

/** The left rows of the keys whose marks have stopped counting, by the address of each key. One worker keeps it. */
public final class HotCounts implements Serializable {
    private static final long serialVersionUID = 1;

    /** The hottest keys are the first to arrive, so it does little harm that later ones find no room. */
    private static final int SLOTS = 8192;

    private long[] addresses = new long[1];
    private long[] counts = new long[1];
    private int size;

    /** Returns the count so far, which is 0 for a key that finds no room. */
    public long add(long address, long count) {
        if (size == 0) {
            addresses = new long[SLOTS];
            counts = new long[SLOTS];
        }
        int slot = slotOf(address);
        if (addresses[slot] == 0 && size < SLOTS / 2) {
            addresses[slot] = address;
            size++;
        }
        counts[slot] += addresses[slot] == address ? count : 0;
        return counts[slot];
    }

    public void add(HotCounts other) {
        for (int slot = 0; slot < other.addresses.length; slot++) {
            if (other.addresses[slot] != 0) {
                add(other.addresses[slot], other.counts[slot]);
            }
        }
    }

    public long[] addresses() {
        long[] held = new long[size];
        int count = 0;
        for (int slot = 0; count < size; slot++) {
            if (addresses[slot] != 0) {
                held[count++] = addresses[slot];
            }
        }
        return held;
    }

    public long get(long address) {
        return counts[slotOf(address)];
    }

    private int slotOf(long address) {
        int slot = (int) KeyHasher.mix(address) & (addresses.length - 1);
        while (addresses[slot] != 0 && addresses[slot] != address) {
            slot = (slot + 1) & (addresses.length - 1);
        }
        return slot;
    }
}
