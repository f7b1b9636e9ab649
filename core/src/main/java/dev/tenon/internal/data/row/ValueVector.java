package dev.tenon.internal.data.row;

/**
 * A reusable view of one column's values for some rows of a batch. Each is a span: where it starts in the bytes, over the
 * header that it would have as a slot of a {@link Row}.
 */
public final class ValueVector {
    /** The longest value that a span can tell of. */
    public static final int MAX_LENGTH = (1 << 27) - 1;

    /** By the number of the row in its batch. */
    public final long[] spans;
    /** It has slack. */
    public byte[] bytes = new byte[Bytes.SLACK];

    /** Keeps the compiler from dropping {@link #touch}. */
    @SuppressWarnings("unused")
    private int touched;

    public ValueVector(int rows) {
        spans = new long[rows];
    }

    public static long span(int kind, int from, int length) {
        return (long) from << Integer.SIZE | length << 4 | kind;
    }

    public static int kind(long span) {
        return (int) span & 15;
    }

    public static int from(long span) {
        return (int) (span >>> Integer.SIZE);
    }

    public static int length(long span) {
        return (int) span >>> 4;
    }

    /** 1 for a value, and 0 for a null, with no branch. */
    public static int countValue(long span) {
        return (Kind.NULL - kind(span)) >>> 31;
    }

    /** Copies a value to an array with slack, and returns where it ends there. Most take two words at the most. */
    public static int copy(byte[] source, long span, byte[] target, int at) {
        if (length(span) > 2 * Long.BYTES) {
            Bytes.copy(source, from(span), target, at, length(span));
        } else {
            Bytes.putLong(target, at, Bytes.getLong(source, from(span)));
            Bytes.putLong(target, at + Long.BYTES, Bytes.getLong(source, from(span) + Long.BYTES));
        }
        return at + length(span);
    }

    public void read(int row, Value into) {
        long span = spans[row];
        into.set(kind(span), bytes, from(span), length(span));
    }

    /** Brings scattered values into the cache. In so short a loop the waits for memory overlap. */
    public void touch(int[] rows, int count) {
        int sum = 0;
        for (int index = 0; index < count; index++) {
            sum += bytes[from(spans[rows[index]])];
        }
        touched = sum;
    }
}
