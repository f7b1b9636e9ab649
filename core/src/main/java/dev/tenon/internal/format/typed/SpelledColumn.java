package dev.tenon.internal.format.typed;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.text.NullSpellings;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text of one column's values in a batch. A value is spelled when it is first needed, unless it has been. */
public final class SpelledColumn {
    private final String name;
    private final StoredValue stored;
    private final Finisher finisher;
    private final @Nullable NullSpellings nulls;
    private final Block text = new Block(0);

    /** 0 for a row that has not been spelled. */
    private final long[] spans;

    private final Map<Integer, String> faults = new HashMap<>();
    private int longest;

    /** The text of {@code nulls} is read as null. */
    public SpelledColumn(String name, StoredValue stored, Finisher finisher, List<String> nulls, int capacity) {
        this.name = name;
        this.stored = stored;
        this.finisher = finisher;
        this.nulls = nulls.isEmpty() ? null : new NullSpellings(nulls);
        spans = new long[capacity];
    }

    /** Returns how many bytes the value's text has. */
    public int spell(int row) throws IOException {
        int start = text.length();
        int kind = stored.append(row, text);
        String fault = finisher.takeFault();
        if (fault != null) {
            faults.put(row, fault);
        }
        if (nulls != null && kind != Kind.NESTED && nulls.kindOf(text.bytes(), start, text.length()) == Kind.NULL) {
            kind = Kind.NULL;
            text.setLength(start);
        }
        int length = text.length() - start;
        if (length > Finisher.MAX_VALUE_BYTES) {
            throw Finisher.tooLongIn(name);
        }
        longest = Math.max(longest, length);
        spans[row] = ValueVector.span(kind, start, length);
        return length;
    }

    void clear() {
        text.clear();
        Arrays.fill(spans, 0);
        faults.clear();
        longest = 0;
    }

    /** Of the values that have been spelled, or {@link Integer#MAX_VALUE} if one is bad. */
    int longest() {
        return faults.isEmpty() ? longest : Integer.MAX_VALUE;
    }

    void read(int row, Value into) throws IOException {
        long span = spanOf(row);
        String fault = faults.isEmpty() ? null : faults.get(row);
        if (fault != null) {
            throw new BadRowException("in column " + Words.printable(name) + ", " + fault);
        }
        into.set(ValueVector.kind(span), text.bytes(), ValueVector.from(span), ValueVector.length(span));
    }

    void fetch(int[] rows, int count, ValueVector into) throws IOException {
        for (int index = 0; index < count; index++) {
            into.spans[rows[index]] = spanOf(rows[index]);
        }
        into.bytes = text.bytes();
    }

    private long spanOf(int row) throws IOException {
        if (spans[row] == 0) {
            spell(row);
        }
        return spans[row];
    }
}
