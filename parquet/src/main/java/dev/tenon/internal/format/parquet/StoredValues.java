package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Values in their plain encoding, found by their numbers: those of a dictionary, or of one batch of a page. */
final class StoredValues {
    /** The number of an entry that has no value. */
    static final int NULL = -1;

    /** Values that take less stay in the cache between batches. */
    private static final int CACHED_BYTES = 32 << 10;

    private final ValueType type;
    private final Block copies = new Block(0);
    private final Value next = new Value();
    private byte[] bytes = copies.bytes();
    private int first;
    /** Where each starts, if their lengths vary. Its length is in the four bytes before. */
    private int[] starts = new int[0];

    private int count;
    private int sizeBytes;
    private int longest;
    private boolean hasFaults;

    StoredValues(ValueType type) {
        this.type = type;
    }

    /** Takes the next values of a plain page. They stay where they are, unless its window may move before the last. */
    void takePlain(PageBody body, int valueCount) throws IOException {
        if (type.width == ValueType.VARIABLE && !body.isWhole()) {
            copy(PageValues.plain(body, type.width), valueCount);
            return;
        }
        int length = type.width == ValueType.VARIABLE ? body.remaining() : Math.multiplyExact(valueCount, type.width);
        int start = body.take(length);
        body.putBack(start + length - find(body.bytes(), start, start + length, valueCount));
    }

    void copy(PageValues source, int valueCount) throws IOException {
        copies.clear();
        for (int index = 0; index < valueCount; index++) {
            source.next(next);
            if (type.width == ValueType.VARIABLE) {
                Plain.append(next.length(), Integer.BYTES, copies);
            }
            next.appendTo(copies);
        }
        find(copies.bytes(), 0, copies.length(), valueCount);
    }

    /** Returns where the last ends. */
    private int find(byte[] source, int from, int limit, int valueCount) {
        bytes = source;
        first = from;
        count = valueCount;
        longest = type.width;
        int end = type.width == ValueType.VARIABLE ? findStarts(limit) : from + count * type.width;
        if (longest > ValueVector.MAX_LENGTH) {
            throw new Unreadable("has a value of more than 128 MiB");
        }
        hasFaults = type.mayHaveFaults() && !type.areSurelySound(bytes, from, end, longest) && findFault();
        sizeBytes = end - from;
        return end;
    }

    private int findStarts(int limit) {
        if (starts.length < count) {
            starts = new int[count];
        }
        int at = first;
        int most = 0;
        for (int number = 0; number < count; number++) {
            int length = Bytes.getInt(bytes, at);
            at += Integer.BYTES;
            Unreadable.unless(length >= 0 && length <= limit - at);
            starts[number] = at;
            most = Math.max(most, length);
            at += length;
        }
        longest = most;
        return at;
    }

    private boolean findFault() {
        for (int number = 0; number < count; number++) {
            if (faultOf(number) != null) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    String faultOf(int number) {
        return type.faultOf(bytes, from(number), length(number));
    }

    byte[] bytes() {
        return bytes;
    }

    int count() {
        return count;
    }

    boolean staysCached() {
        return sizeBytes <= CACHED_BYTES;
    }

    int longest() {
        return longest;
    }

    boolean hasFaults() {
        return hasFaults;
    }

    int from(int number) {
        return type.width == ValueType.VARIABLE ? starts[number] : first + number * type.width;
    }

    int length(int number) {
        return type.width == ValueType.VARIABLE ? Bytes.getInt(bytes, starts[number] - Integer.BYTES) : type.width;
    }

    /** Points the given rows at their values as they lie. */
    void gather(int[] numbers, int[] rows, int rowCount, int kind, ValueVector into) {
        into.bytes = bytes;
        if (type.width == ValueType.VARIABLE) {
            gatherVariable(numbers, rows, rowCount, kind, into.spans);
        } else {
            gatherFixed(numbers, rows, rowCount, kind, into.spans);
        }
        if (!staysCached()) {
            into.touch(rows, rowCount);
        }
    }

    private void gatherFixed(int[] numbers, int[] rows, int rowCount, int kind, long[] spans) {
        long firstSpan = ValueVector.span(kind, first, type.width);
        long step = ValueVector.span(0, type.width, 0);
        for (int index = 0; index < rowCount; index++) {
            int row = rows[index];
            spans[row] = numbers[row] == NULL ? Kind.NULL : firstSpan + numbers[row] * step;
        }
    }

    private void gatherVariable(int[] numbers, int[] rows, int rowCount, int kind, long[] spans) {
        for (int index = 0; index < rowCount; index++) {
            int row = rows[index];
            int number = numbers[row];
            spans[row] = number == NULL
                    ? Kind.NULL
                    : ValueVector.span(kind, starts[number], Bytes.getInt(bytes, starts[number] - Integer.BYTES));
        }
    }

    /** Copies the given rows' values, which are words, side by side. In so short a loop the waits for memory overlap. */
    void gatherWords(int[] numbers, int[] rows, int rowCount, long[] words) {
        byte[] source = bytes;
        int width = type.width;
        int unusedBits = -width << 3;
        for (int index = 0; index < rowCount; index++) {
            int row = rows[index];
            words[row] = Bytes.getLong(source, first + Math.max(0, numbers[row]) * width) << unusedBits >> unusedBits;
        }
    }
}
