package dev.tenon.internal.exec.expand;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.expression.Evaluator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows with the lowest ranks, as text. */
final class RowSample implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_BYTES = 200;

    private final int capacity;
    private final TreeMap<Rank, List<String>> rows = new TreeMap<>();
    /** Once it is full, the rank that a row must be below. */
    private @Nullable Rank bar;

    private static final class Rank implements Comparable<Rank>, Serializable {
        private static final long serialVersionUID = 1;

        final byte[] bytes;

        Rank(Value value) {
            bytes = Arrays.copyOfRange(value.bytes(), value.from(), value.to());
        }

        @Override
        public int compareTo(Rank other) {
            return Arrays.compareUnsigned(bytes, other.bytes);
        }
    }

    RowSample(int capacity) {
        this.capacity = capacity;
    }

    void offer(Value rank, Evaluator[] cells, Fields row) {
        if (bar != null
                && Arrays.compareUnsigned(rank.bytes(), rank.from(), rank.to(), bar.bytes, 0, bar.bytes.length) >= 0) {
            return;
        }
        List<String> texts = new ArrayList<>();
        for (Evaluator cell : cells) {
            texts.add(excerpt(cell.evaluate(row, row)));
        }
        put(new Rank(rank), List.copyOf(texts));
    }

    private static String excerpt(Value value) {
        if (value.isNull() || value.length() <= LONGEST_BYTES) {
            return value.isNull() ? "" : value.text();
        }
        int length = LONGEST_BYTES;
        while (length > 0 && (value.bytes()[value.from() + length] & 0xC0) == 0x80) {
            length--;
        }
        return new String(value.bytes(), value.from(), length, UTF_8) + "...";
    }

    void addAll(RowSample other) {
        other.rows.forEach(this::put);
    }

    private void put(Rank rank, List<String> texts) {
        rows.put(rank, texts);
        if (rows.size() > capacity) {
            rows.pollLastEntry();
        }
        bar = rows.size() == capacity ? rows.lastKey() : null;
    }

    List<List<String>> rows() {
        return List.copyOf(rows.values());
    }
}
