package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import java.util.Arrays;

/** Numbers the distinct values of a column chunk, until there are too many for that to pay. */
final class Dictionary {
    /** Readers hold a dictionary whole, and most writers stop here. */
    private static final int MAX_BYTES = 1 << 20;

    private static final int FULL = -1;

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** Values made to collide then end the dictionary, and do not slow the run. */
    private static final int MAX_PROBES = 128;

    /** The values, as a dictionary page has them. */
    final Block plain = new Block();

    private int width;
    private int maxSize;
    private int size;
    private int slotShift;

    /** Each holds a value's number plus one, or 0. */
    private int[] slots = new int[0];
    /** For each value, itself if it is a number, or else its hash. */
    private long[] tags = new long[0];
    /** For each value, its first word. With that, the hash of a value of two words tells it from all others. */
    private long[] heads = new long[0];

    private int[] starts = new int[0];

    void reset(int valueWidth, int maxValues) {
        width = valueWidth;
        maxSize = Math.max(1, Math.min(maxValues, MAX_BYTES / Long.BYTES));
        size = 0;
        plain.clear();
        int slotCount = Integer.highestOneBit(maxSize) * 4;
        slotShift = Long.numberOfLeadingZeros(slotCount - 1);
        if (slots.length < slotCount) {
            slots = new int[slotCount];
            tags = new long[slotCount / 2];
            heads = new long[slotCount / 2];
            starts = new int[slotCount / 2];
        } else {
            Arrays.fill(slots, 0, slotCount, 0);
        }
    }

    int size() {
        return size;
    }

    /** Puts the numbers of a segment's values into {@code numbers} from {@code first}, or returns false when full. */
    boolean number(Segment segment, int[] numbers, int first) {
        byte[] bytes = segment.bytes();
        if (width > 0 && width <= Long.BYTES) {
            return numberWords(bytes, segment, numbers, first);
        }
        int at = segment.valuesStart();
        int prefixBytes = width == ValueType.VARIABLE ? Integer.BYTES : 0;
        for (int index = first, end = first + segment.values(); index < end; index++) {
            int length = prefixBytes + (prefixBytes > 0 ? Bytes.getInt(bytes, at) : width);
            long head = wordOf(bytes, at, length);
            long tail = wordOf(bytes, at + Long.BYTES, length - Long.BYTES);
            long tag =
                    length > 2 * Long.BYTES ? hash(bytes, at, length) : head ^ Long.rotateLeft(tail * MULTIPLIER, 32);
            int number = slots[slotOf(tag)] - 1;
            if (number < 0 || tags[number] != tag || heads[number] != head || length > 2 * Long.BYTES) {
                number = find(tag, /* tagIsValue= */ false, bytes, at, length);
                if (number == FULL) {
                    return false;
                }
            }
            numbers[index] = number;
            at += length;
        }
        return true;
    }

    /** Up to a word of the bytes, of which there may be none. */
    private static long wordOf(byte[] bytes, int at, int length) {
        return Bytes.getLong(bytes, at) & (length <= 0 ? 0 : Bytes.firstBytes(Math.min(Long.BYTES, length)));
    }

    /** The commonest case in a loop of its own: a number that is found at the first try. */
    private boolean numberWords(byte[] bytes, Segment segment, int[] numbers, int first) {
        int step = width;
        long mask = Bytes.firstBytes(step);
        int end = first + segment.values();
        for (int index = first, at = segment.valuesStart(); index < end; index++, at += step) {
            long tag = Bytes.getLong(bytes, at) & mask;
            int number = slots[slotOf(tag)] - 1;
            if (number < 0 || tags[number] != tag) {
                number = find(tag, /* tagIsValue= */ true, bytes, at, step);
                if (number == FULL) {
                    return false;
                }
            }
            numbers[index] = number;
        }
        return true;
    }

    private int slotOf(long tag) {
        return (int) (((tag ^ (tag >>> 29)) * MULTIPLIER) >>> slotShift);
    }

    private static long hash(byte[] bytes, int from, int length) {
        int last = from + length - Long.BYTES;
        long hash = length;
        for (int at = from; at < last; at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ Bytes.getLong(bytes, at)) * MULTIPLIER, 29);
        }
        return (hash ^ Bytes.getLong(bytes, last)) * MULTIPLIER;
    }

    private int find(long tag, boolean tagIsValue, byte[] bytes, int at, int length) {
        int slot = slotOf(tag);
        for (int probes = 0; probes < MAX_PROBES; probes++) {
            int number = slots[slot] - 1;
            if (number < 0) {
                return add(slot, tag, bytes, at, length);
            }
            if (tags[number] == tag && (tagIsValue || Bytes.equal(plain.bytes(), starts[number], bytes, at, length))) {
                return number;
            }
            slot = (slot + 1) & (int) (-1L >>> slotShift);
        }
        return FULL;
    }

    private int add(int slot, long tag, byte[] bytes, int at, int length) {
        if (size == maxSize || length > MAX_BYTES - plain.length()) {
            return FULL;
        }
        tags[size] = tag;
        heads[size] = wordOf(bytes, at, length);
        starts[size] = plain.length();
        plain.append(bytes, at, length);
        slots[slot] = ++size;
        return size - 1;
    }
}
