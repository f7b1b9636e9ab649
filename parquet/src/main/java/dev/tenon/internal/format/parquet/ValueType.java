package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Turns one type's values from their plain encoding into text and back, without loss. A byte array comes without its
 * length, and a boolean as one byte. Every array needs its slack.
 */
abstract class ValueType {
    /** The width of a byte array whose length varies. */
    static final int VARIABLE = -1;

    /** How the values sort, for statistics. */
    enum Order {
        SIGNED,
        UNSIGNED,
        FLOATING,
        BYTES,
        /** Big-endian numbers of one width. */
        SIGNED_BYTES,
        NONE
    }

    final int width;
    final int kind;
    final DataType columnType;
    final Order order;

    ValueType(int width, DataType columnType, Order order) {
        this.width = width;
        this.columnType = columnType;
        this.order = order;
        kind = switch (columnType.base()) {
            case INT, DECIMAL, DOUBLE -> Kind.NUMBER;
            case BOOLEAN -> Kind.BOOLEAN;
            case DATE, TIME, TIMESTAMP -> Kind.TEMPORAL;
            default -> Kind.TEXT;
        };
    }

    /** Whether a value's plain encoding is its text. */
    boolean isText() {
        return false;
    }

    /** The same type in a file with those calendars. */
    ValueType countedBy(FileCalendars calendars) {
        return this;
    }

    /** False if a value's plain encoding would mean something else in a file that tenon writes. */
    boolean isStoredAsWritten() {
        return true;
    }

    /** Whether {@link #faultOf} can find anything. */
    boolean mayHaveFaults() {
        return false;
    }

    /** Why the type does not allow a value, or null if it does. */
    @Nullable
    String faultOf(byte[] plain, int from, int length) {
        return null;
    }

    /** A quick test of many values, as a plain page has them. It may miss. */
    boolean areSurelySound(byte[] plain, int from, int to, int longest) {
        return false;
    }

    /** Appends the text of a value that has no fault. One thread at a time may spell. */
    abstract void spell(byte[] plain, int from, int length, Block out);

    /** If values are signed words, the places after their point; else -1. */
    int scaleOfWords() {
        return -1;
    }

    /** Points at that text, which it makes in {@code scratch} unless it is there already. */
    final void read(byte[] plain, int from, int length, Block scratch, Value into) {
        if (isText()) {
            into.set(kind, plain, from, length);
        } else {
            scratch.clear();
            spell(plain, from, length, scratch);
            into.set(kind, scratch.bytes(), 0, scratch.length());
        }
    }

    /**
     * Appends a value's plain encoding. Several threads may parse at once. Text that the type cannot hold exactly
     * throws {@link IllegalArgumentException}, {@link ArithmeticException} or {@link java.time.DateTimeException}.
     */
    abstract void parse(byte[] text, int from, int to, Block out);

    /** Appends several values as a plain page has them: with its length before each, if lengths vary. */
    void parseAll(byte[] text, int[] starts, int[] ends, int count, Block out) {
        for (int index = 0; index < count; index++) {
            int start = out.skip(width == VARIABLE ? Integer.BYTES : 0);
            parse(text, starts[index], ends[index], out);
            if (width == VARIABLE) {
                Bytes.putInt(out.bytes(), start, out.length() - start - Integer.BYTES);
            }
        }
    }

    static String string(byte[] text, int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    static void require(boolean holdsValue) {
        if (!holdsValue) {
            throw new IllegalArgumentException();
        }
    }
}
