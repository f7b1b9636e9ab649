package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A fixed set of byte strings that can be asked about part of an array, with no copy. */
public final class ByteSet {
    private final byte[][] slots;

    public ByteSet(List<byte[]> members) {
        slots = new byte[4 * Integer.highestOneBit(members.size() + 1)][];
        for (byte[] member : members) {
            slots[find(member, 0, member.length)] = member;
        }
    }

    public static ByteSet ofTexts(List<String> texts) {
        List<byte[]> members = new ArrayList<>();
        for (String text : texts) {
            members.add(text.getBytes(UTF_8));
        }
        return new ByteSet(members);
    }

    public boolean contains(byte[] bytes, int from, int to) {
        return slots[find(bytes, from, to)] != null;
    }

    /** The slot that has the bytes, or the free one where they would go. */
    private int find(byte[] bytes, int from, int to) {
        long hash = 0;
        for (int at = from; at < to; at++) {
            hash = (hash + bytes[at]) * 0x9E3779B97F4A7C15L;
        }
        int mask = slots.length - 1;
        for (int slot = (int) (hash >>> Integer.SIZE) & mask; ; slot = (slot + 1) & mask) {
            byte[] member = slots[slot];
            if (member == null || Arrays.equals(member, 0, member.length, bytes, from, to)) {
                return slot;
            }
        }
    }
}
