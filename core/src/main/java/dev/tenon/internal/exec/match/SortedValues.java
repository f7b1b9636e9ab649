package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.Arrays;

/** Byte strings in an array, searched by their first seven bytes, which mostly are all of them. */
final class SortedValues {
    private static final int LEAD_BYTES = Long.BYTES - 1;

    /** The leads between two signposts fill two lines of the cache. */
    private static final int SIGNPOST_SHIFT = 4;

    /** Every sixteenth lead. They stay in the cache where the leads do not. */
    private final long[] signposts;

    /** Seven bytes and then the length up to eight, so that they are in the order of the strings. */
    private final long[] leads;

    /** Where each string that is longer than its lead starts, and the one before it ends. */
    private final int[] starts;

    private final Block longOnes;
    private int count;

    /** Adds up the room that some strings need. */
    static final class Size {
        long count;
        long longBytes;

        void add(Value value) {
            count++;
            longBytes += value.length() > LEAD_BYTES ? value.length() : 0;
        }

        long bytes() {
            return count * (Long.BYTES + (longBytes > 0 ? Integer.BYTES : 0))
                    + (count >> SIGNPOST_SHIFT) * Long.BYTES
                    + longBytes;
        }
    }

    SortedValues(Size size) {
        this.leads = new long[(int) size.count + 1];
        this.signposts = new long[(leads.length >> SIGNPOST_SHIFT) + 2];
        this.starts = new int[size.longBytes > 0 ? leads.length : 0];
        this.longOnes = new Block((int) size.longBytes);
    }

    void add(Value value) {
        leads[count] = leadOf(value);
        signposts[count >> SIGNPOST_SHIFT] = leads[count & -(1 << SIGNPOST_SHIFT)];
        count++;
        if (value.length() > LEAD_BYTES) {
            value.appendTo(longOnes);
        }
        if (starts.length > 0) {
            starts[count] = longOnes.length();
        }
    }

    int count() {
        return count;
    }

    static long leadOf(Value value) {
        return value.lead() | Math.min(Long.BYTES, value.length());
    }

    /** Points the value at a string, which may be in the scratch array. That needs {@link Bytes#SLACK} bytes. */
    Value read(int index, byte[] scratch, Value into) {
        int length = (int) leads[index] & 0xFF;
        if (length > LEAD_BYTES) {
            into.set(Kind.TEXT, longOnes.bytes(), starts[index], starts[index + 1] - starts[index]);
        } else {
            Bytes.putLong(scratch, 0, Long.reverseBytes(leads[index] ^ Long.MIN_VALUE));
            into.set(Kind.TEXT, scratch, 0, length);
        }
        return into;
    }

    /** Some searches, each for a lead within a stretch of the strings. */
    static final class Searches {
        static final int CAPACITY = 64;

        final long[] leads = new long[CAPACITY];
        final int[] starts = new int[CAPACITY];
        final int[] ends = new int[CAPACITY];

        /** The result: the first string of the stretch whose lead is not below the wanted one. */
        final int[] places = new int[CAPACITY];

        private final int[] lengths = new int[CAPACITY];
    }

    void searchLeads(Searches all, int searches) {
        int[] places = all.places;
        for (int search = 0; search < searches; search++) {
            places[search] = signpostFrom(all.starts[search]);
            all.lengths[search] = signpostFrom(all.ends[search]) - places[search];
        }
        narrow(signposts, all.leads, places, all.lengths, searches);
        for (int search = 0; search < searches; search++) {
            int end = Math.min(all.ends[search], places[search] << SIGNPOST_SHIFT);
            places[search] = Math.max(all.starts[search], ((places[search] - 1) << SIGNPOST_SHIFT) + 1);
            all.lengths[search] = end - places[search];
        }
        narrow(leads, all.leads, places, all.lengths, searches);
    }

    private static int signpostFrom(int place) {
        return -(-place >> SIGNPOST_SHIFT);
    }

    /** Binary searches that go in step and have no branches, so that their misses of the cache overlap. */
    private static void narrow(long[] leads, long[] wanted, int[] places, int[] lengths, int searches) {
        for (int unfinished = 1; unfinished != 0; ) {
            unfinished = 0;
            for (int search = 0; search < searches; search++) {
                int length = lengths[search];
                int half = length >>> 1;
                long lead = leads[places[search] + half];
                long difference = lead - wanted[search];
                int isBelow = (int) ((difference ^ ((lead ^ wanted[search]) & (difference ^ lead))) >> 63);
                places[search] += (length - half) & isBelow;
                lengths[search] = half;
                unfinished |= half;
            }
        }
    }

    /** Ends a search. Returns the place of the value, or the complement of the place of the first above it. */
    int find(Value value, Searches all, int search) {
        long lead = all.leads[search];
        int from = all.places[search];
        int to = all.ends[search];
        if (from == to || leads[from] != lead) {
            return ~from;
        }
        if (value.length() <= LEAD_BYTES) {
            return from;
        }
        int low = from;
        int high = to;
        // Mostly few strings share a lead, so the first steps are short.
        for (int step = 0; low < high; step = (int) Math.min(Integer.MAX_VALUE, 2L * step + 1)) {
            int middle = low + Math.min(step, (high - low) >>> 1);
            int order = leads[middle] != lead
                    ? 1
                    : Arrays.compareUnsigned(
                            longOnes.bytes(),
                            starts[middle],
                            starts[middle + 1],
                            value.bytes(),
                            value.from(),
                            value.to());
            if (order == 0) {
                return middle;
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle;
        }
        return ~low;
    }
}
