package dev.tenon.internal.data.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing, reusable buffer of whole rows: in the {@link Row} format, or as lines of output text. */
public final class Block {
    /** Past this size a block is holding an unusually long row, so it grows sparingly and shrinks afterwards. */
    private static final int LARGE_BYTES = 3 << 20;

    private byte[] bytes;
    private int length;
    private int rows;
    private @Nullable DeferredSlots deferredSlots;

    public Block() {
        this(256);
    }

    public Block(int capacity) {
        bytes = new byte[capacity + Bytes.SLACK];
    }

    /** The backing array. It changes when the block grows. */
    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public void setLength(int length) {
        this.length = length;
    }

    public int rows() {
        return rows;
    }

    public void addRows(int count) {
        rows += count;
    }

    /** Where the slots of its deferred rows are. Only a lane that takes such rows is given any. */
    public @Nullable DeferredSlots deferredSlots() {
        return deferredSlots;
    }

    public void setDeferredSlots(@Nullable DeferredSlots slots) {
        deferredSlots = slots;
    }

    /** Appends a row of this block to another, with its slots. */
    public void copyWholeRow(int row, Value scratch, Block out) {
        if (deferredSlots != null && Row.isDeferred(bytes, row)) {
            deferredSlots.appendWhole(bytes, row, scratch, out);
        } else {
            out.appendRow(bytes, row);
        }
    }

    public void clear() {
        length = 0;
        rows = 0;
        if (bytes.length > LARGE_BYTES) {
            bytes = new byte[256 + Bytes.SLACK];
        }
    }

    /** Makes room for {@code count} more bytes and the slack, and returns the backing array. */
    public byte[] reserve(int count) {
        if (count > bytes.length - Bytes.SLACK - length) {
            grow(count);
        }
        return bytes;
    }

    private void grow(int count) {
        int needed = Math.addExact(length, count);
        int spare = needed > LARGE_BYTES ? needed / 16 : needed / 2;
        bytes = Arrays.copyOf(bytes, Math.addExact(needed, spare + Bytes.SLACK));
    }

    public void append(byte value) {
        reserve(1)[length++] = value;
    }

    public void append(byte[] source) {
        append(source, 0, source.length);
    }

    public void append(byte[] source, int from, int count) {
        System.arraycopy(source, from, reserve(count), length, count);
        length += count;
    }

    public void append(String text) {
        append(text.getBytes(UTF_8));
    }

    /** Appends a copy of the {@link Row} that starts at {@code row}. */
    public void appendRow(byte[] source, int row) {
        append(source, row, Row.length(source, row));
        rows++;
    }

    /** Leaves {@code count} bytes to be filled in later, and returns where they start. */
    public int skip(int count) {
        reserve(count);
        length += count;
        return length - count;
    }

    /** Trades contents, so that a block changes hands without a copy. */
    public void swap(Block other) {
        byte[] myBytes = bytes;
        int myLength = length;
        int myRows = rows;
        bytes = other.bytes;
        length = other.length;
        rows = other.rows;
        other.bytes = myBytes;
        other.length = myLength;
        other.rows = myRows;
    }
}
