package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.data.row.Value;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Ranks that are fitted to a set of texts, with the meaning that {@link OrderedValue} gives to ranks. Timestamps differ
 * little in their first bytes, but whole ones fit a long when each place is a digit whose base is only as large as the
 * span of the bytes that were seen there.
 */
final class TextRanks {
    private static final int MAX_PLACES = 48;
    private static final long MAX_CODES = 1L << 61;

    private final int[] least = new int[MAX_PLACES];
    private final int[] most = new int[MAX_PLACES];
    /** What one step at each place adds to a rank. */
    private final long[] weights;

    TextRanks(int count, IntFunction<Value> texts) {
        Arrays.fill(least, Integer.MAX_VALUE);
        int longest = 0;
        for (int index = 0; index < count; index++) {
            Value text = texts.apply(index);
            longest = Math.max(longest, text.length());
            for (int place = 0; place < MAX_PLACES; place++) {
                least[place] = Math.min(least[place], symbolAt(text, place));
                most[place] = Math.max(most[place], symbolAt(text, place));
            }
        }
        int places = 0;
        for (long codes = 1; places < Math.min(longest, MAX_PLACES) && codes <= MAX_CODES / baseAt(places); places++) {
            codes *= baseAt(places);
        }
        weights = new long[places];
        for (int place = places - 1; place >= 0; place--) {
            weights[place] = place == places - 1 ? 2 : weights[place + 1] * baseAt(place + 1);
        }
    }

    /** Past its end, a text is below every byte. */
    private static int symbolAt(Value text, int place) {
        return place < text.length() ? (text.bytes()[text.from() + place] & 0xFF) + 1 : 0;
    }

    private int baseAt(int place) {
        return most[place] - least[place] + 1;
    }

    /** A text with a byte that was never seen in its place gets the odd rank between its neighbours. */
    long of(Value text) {
        long rank = 0;
        for (int place = 0; place < weights.length; place++) {
            int digit = symbolAt(text, place) - least[place];
            if (digit < 0 || digit >= baseAt(place)) {
                return rank + (digit < 0 ? 0 : baseAt(place) * weights[place]) - 1;
            }
            rank += digit * weights[place];
        }
        return text.length() > weights.length ? rank + 1 : rank;
    }
}
