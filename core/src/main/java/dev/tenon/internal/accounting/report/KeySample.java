package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/**
 * The keys of rows that are drawn at random. It takes every row until it is full, and then drops half of them and draws
 * half as often. So its work grows only with the logarithm of the rows, and the workers can share it.
 */
public final class KeySample implements Serializable {
    private static final long serialVersionUID = 1;

    /** A fault in 2,000 of a million rows then shows about ten times, even if none of the million matched. */
    static final int CAPACITY = 8192;

    static final int LEAST_CAPACITY = 96;
    static final int LONGEST_KEY_BYTES = 128;

    private final int capacity;
    private transient ArrayList<Drawn> rows = new ArrayList<>();
    private volatile long stride = 1;
    private long draws;

    /** The key of one row. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody changes the key, or compares these.
    public record Drawn(byte[] key, boolean matched) implements Serializable {}

    KeySample(int capacity) {
        this.capacity = capacity;
    }

    static boolean takes(byte[] bytes, int row) {
        return !Row.hasBlankKey(bytes, row) && Row.keyLength(bytes, row) <= LONGEST_KEY_BYTES;
    }

    /** Takes a row, and returns how many its worker must pass over before the next. */
    long draw(byte[] bytes, int row, boolean matched) {
        return takes(bytes, row) ? keep(new Drawn(Row.copyKey(bytes, row), matched)) : stride - 1;
    }

    private synchronized long keep(Drawn row) {
        rows.add(row);
        if (rows.size() > capacity) {
            thin();
        }
        // Even gaps could keep in step with a pattern in the table.
        return random() % (2 * stride - 1);
    }

    private long random() {
        return KeyHasher.mix(KeyHasher.mix(++draws)) >>> 1;
    }

    private synchronized void thin() {
        ArrayList<Drawn> kept = new ArrayList<>(capacity + 1);
        for (int pair = 0; pair < rows.size(); pair += 2) {
            int chosen = pair + (int) (random() & 1);
            if (chosen < rows.size()) {
                kept.add(rows.get(chosen));
            }
        }
        rows = kept;
        stride *= 2;
    }

    /** The other must not be used again. */
    synchronized void add(KeySample other) {
        while (stride != other.stride) {
            (stride < other.stride ? this : other).thin();
        }
        rows.addAll(other.rows);
        while (rows.size() > capacity) {
            thin();
        }
    }

    /** Each task sends thousands of keys, and as objects they would take longer than a small task's rows. */
    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(rows.size());
        for (Drawn row : rows) {
            out.writeBoolean(row.matched);
            out.writeInt(row.key.length);
            out.write(row.key);
        }
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        rows = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            boolean matched = in.readBoolean();
            byte[] key = new byte[in.readInt()];
            in.readFully(key);
            rows.add(new Drawn(key, matched));
        }
    }

    /** How many rows each of its own stands for. */
    public long stride() {
        return stride;
    }

    /** Call it once the workers are done with it. */
    public synchronized List<Drawn> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Up to so many keys that never matched, sorted. */
    public List<String> someUnmatched(int count) {
        TreeSet<String> keys = new TreeSet<>();
        for (Drawn row : rows()) {
            if (!row.matched() && keys.add(CompositeKey.text(row.key())) && keys.size() > count) {
                keys.pollLast();
            }
        }
        return List.copyOf(keys);
    }
}
