package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A distinct key of a sample. */
final class SampledKey {
    final List<String> parts;
    long rows;

    /** Only a right key can be. It is then a left key too. */
    boolean matched;

    private SampledKey(List<String> parts) {
        this.parts = parts;
    }

    /** Sorted, so that a hint does not depend on the order in which workers came. */
    static List<SampledKey> distinct(List<KeySample.Drawn> rows) {
        Map<String, SampledKey> keys = new TreeMap<>();
        for (KeySample.Drawn row : rows) {
            SampledKey fresh = new SampledKey(CompositeKey.parts(row.key()));
            SampledKey key = Objects.requireNonNullElse(keys.putIfAbsent(fresh.identity(), fresh), fresh);
            key.rows++;
            key.matched |= row.matched();
        }
        return new ArrayList<>(keys.values());
    }

    /** Equal only for equal keys. */
    String identity() {
        return parts.size() == 1 ? parts.get(0) : String.join("\0", parts);
    }

    String quoted() {
        return Words.quoted(String.join(", ", parts));
    }

    /** Up to so many, from all through a list. */
    static <T> List<T> spread(List<T> all, int count) {
        List<T> some = new ArrayList<>();
        int taken = Math.min(count, all.size());
        for (int index = 0; index < taken; index++) {
            some.add(all.get((int) ((long) index * all.size() / taken)));
        }
        return some;
    }
}
