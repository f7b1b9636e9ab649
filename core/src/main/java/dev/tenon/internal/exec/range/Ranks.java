package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.row.Value;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Gives values <em>ranks</em>: longs that sort as their bytes do. Equal even ranks mean equal values; an odd rank has lost
 * the end of its value, and a tie must be settled by comparing in full.
 *
 * <p>Ranks can be fitted to a set of values. Times differ little in their first bytes, but whole ones fit a long when
 * each place is a digit whose base is only as large as the span of the bytes that were seen there.
 */
interface Ranks {
    /** By a value's first seven bytes and its length. */
    Ranks BY_PREFIX = value -> {
        int length = Math.min(value.length(), Long.BYTES - 1);
        return value.lead() | 2L * length | (value.length() > length ? 1 : 0);
    };

    long of(Value value);

    /** Whether comparing two ranks gives the order of their values. */
    static boolean settles(long rank, long otherRank) {
        return rank != otherRank || (rank & 1) == 0;
    }

    /** Ranks that are fitted to some values. */
    final class Fitted implements Ranks {
        private static final int MAX_PLACES = 48;
        private static final long MAX_CODES = 1L << 61;

        private final int[] least = new int[MAX_PLACES];
        private final int[] most = new int[MAX_PLACES];

        /** What one step at each place adds to a rank. */
        private final long[] weights;

        Fitted(int count, IntFunction<Value> values) {
            Arrays.fill(least, Integer.MAX_VALUE);
            int longest = 0;
            int shortest = MAX_PLACES;
            for (int index = 0; index < count; index++) {
                Value value = values.apply(index);
                int length = Math.min(value.length(), MAX_PLACES);
                longest = Math.max(longest, length);
                shortest = Math.min(shortest, length);
                for (int place = 0; place < length; place++) {
                    least[place] = Math.min(least[place], symbolAt(value, place));
                    most[place] = Math.max(most[place], symbolAt(value, place));
                }
            }
            Arrays.fill(least, shortest, MAX_PLACES, 0);
            int places = 0;
            for (long codes = 1; places < longest && codes <= MAX_CODES / baseAt(places); places++) {
                codes *= baseAt(places);
            }
            weights = new long[places];
            for (int place = places - 1; place >= 0; place--) {
                weights[place] = place == places - 1 ? 2 : weights[place + 1] * baseAt(place + 1);
            }
        }

        /** Past its end, a value is below every byte. */
        private static int symbolAt(Value value, int place) {
            return place < value.length() ? (value.bytes()[value.from() + place] & 0xFF) + 1 : 0;
        }

        private int baseAt(int place) {
            return most[place] - least[place] + 1;
        }

        /** A value with a byte that was never seen in its place gets the odd rank between its neighbours. */
        @Override
        public long of(Value value) {
            long rank = 0;
            for (int place = 0; place < weights.length; place++) {
                int digit = symbolAt(value, place) - least[place];
                if (digit < 0 || digit >= baseAt(place)) {
                    return rank + (digit < 0 ? 0 : baseAt(place) * weights[place]) - 1;
                }
                rank += digit * weights[place];
            }
            return value.length() > weights.length ? rank + 1 : rank;
        }
    }
}
