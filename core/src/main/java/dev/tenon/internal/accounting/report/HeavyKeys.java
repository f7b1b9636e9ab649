package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The few keys that made the most pairs. */
public final class HeavyKeys implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int LONGEST_KEY_BYTES = 256;

    private final int capacity;
    /** Heaviest first. */
    private final ArrayList<Counted> keys = new ArrayList<>();

    /** A key as text, with its rows on each side. */
    public record Counted(String key, long leftRows, long rightRows) implements Serializable {
        double pairs() {
            return (double) leftRows * rightRows;
        }
    }

    HeavyKeys(int capacity) {
        this.capacity = capacity;
    }

    public void offer(byte[] bytes, int row, long leftRows, long rightRows) {
        // Equal weights are let in only while there is room, or every key of a uniform table would be copied.
        if (keys.size() <= capacity
                || (double) leftRows * rightRows > keys.get(capacity).pairs()) {
            add(new Counted(textOf(bytes, row), leftRows, rightRows));
        }
    }

    void forget(byte[] bytes, int row) {
        String text = textOf(bytes, row);
        keys.removeIf(counted -> counted.key.equals(text));
    }

    private static String textOf(byte[] bytes, int row) {
        int start = Row.keyStart(row);
        int length = Math.min(Row.keyLength(bytes, row), LONGEST_KEY_BYTES);
        return CompositeKey.text(Arrays.copyOfRange(bytes, start, start + length));
    }

    void add(HeavyKeys other) {
        for (Counted key : other.keys) {
            add(key);
        }
    }

    /** Keeps one key more than it shows, so that a key that comes in slices can add up before it is judged. */
    private void add(Counted offered) {
        Counted merged = offered;
        for (int index = 0; index < keys.size(); index++) {
            if (keys.get(index).key.equals(offered.key)) {
                // Each slice of a key has all its left rows, and some of its right rows.
                Counted earlier = keys.remove(index);
                merged = new Counted(
                        offered.key,
                        Math.max(earlier.leftRows, offered.leftRows),
                        earlier.rightRows + offered.rightRows);
                break;
            }
        }
        int place = 0;
        while (place < keys.size() && keys.get(place).pairs() >= merged.pairs()) {
            place++;
        }
        keys.add(place, merged);
        if (keys.size() > capacity + 1) {
            keys.remove(capacity + 1);
        }
    }

    public List<Counted> heaviestFirst() {
        return List.copyOf(keys.subList(0, Math.min(capacity, keys.size())));
    }
}
