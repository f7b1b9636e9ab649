package dev.tenon.internal.data.row;

import java.util.Arrays;

/**
 * The byte format of a row.
 *
 * <pre>
 * int   length of the whole row
 * int   key length &lt;&lt; 2 | flags
 * long  {@link RowId}
 * ...   key
 * then for each slot:
 * int   length &lt;&lt; 4 | {@link Kind}
 * ...   bytes
 * </pre>
 *
 * Lengths have a fixed size so that a writer can fill them in after it has written what they measure.
 */
public final class Row {
    public static final int HEADER_BYTES = 16;
    public static final int SLOT_HEADER_BYTES = 4;

    private static final int KEY_INFO = 4;
    private static final int ID = 8;

    // The flags, for putHeader.
    public static final int BLANK_KEY = 1;
    public static final int DEFERRED = 2;

    private Row() {}

    public static int length(byte[] bytes, int row) {
        return Bytes.getInt(bytes, row);
    }

    public static void setLength(byte[] bytes, int row, int length) {
        Bytes.putInt(bytes, row, length);
    }

    public static long id(byte[] bytes, int row) {
        return Bytes.getLong(bytes, row + ID);
    }

    public static void setId(byte[] bytes, int row, long id) {
        Bytes.putLong(bytes, row + ID, id);
    }

    public static int keyStart(int row) {
        return row + HEADER_BYTES;
    }

    public static int keyLength(byte[] bytes, int row) {
        return Bytes.getInt(bytes, row + KEY_INFO) >>> 2;
    }

    /** Whether the row can match nothing. */
    public static boolean hasBlankKey(byte[] bytes, int row) {
        return (bytes[row + KEY_INFO] & BLANK_KEY) != 0;
    }

    /** Whether it has, in place of slots, only what its block's {@link DeferredSlots} needs to fetch them. */
    public static boolean isDeferred(byte[] bytes, int row) {
        return (bytes[row + KEY_INFO] & DEFERRED) != 0;
    }

    /** Call it once the key is ended. */
    public static void setDeferred(byte[] bytes, int row) {
        bytes[row + KEY_INFO] |= DEFERRED;
    }

    public static boolean haveEqualKeys(byte[] left, int leftRow, byte[] right, int rightRow) {
        int length = keyLength(left, leftRow);
        return length == keyLength(right, rightRow)
                && Bytes.equal(left, keyStart(leftRow), right, keyStart(rightRow), length);
    }

    /** Orders keys as unsigned bytes, a prefix first. */
    public static int compareKeys(byte[] left, int leftRow, byte[] right, int rightRow) {
        return Arrays.compareUnsigned(
                left,
                keyStart(leftRow),
                firstSlot(left, leftRow),
                right,
                keyStart(rightRow),
                firstSlot(right, rightRow));
    }

    public static byte[] copyKey(byte[] bytes, int row) {
        return Arrays.copyOfRange(bytes, keyStart(row), firstSlot(bytes, row));
    }

    public static int firstSlot(byte[] bytes, int row) {
        return keyStart(row) + keyLength(bytes, row);
    }

    public static int slotLength(byte[] bytes, int slot) {
        return Bytes.getInt(bytes, slot) >>> 4;
    }

    public static int slotKind(byte[] bytes, int slot) {
        return bytes[slot] & 15;
    }

    public static void setSlotKind(byte[] bytes, int slot, int kind) {
        Bytes.putInt(bytes, slot, slotLength(bytes, slot) << 4 | kind);
    }

    /** A slot as a {@link ValueVector} has it. */
    public static long spanOf(byte[] bytes, int slot) {
        return (long) (slot + SLOT_HEADER_BYTES) << Integer.SIZE | Integer.toUnsignedLong(Bytes.getInt(bytes, slot));
    }

    public static long firstSpan(byte[] bytes, int row) {
        return spanOf(bytes, firstSlot(bytes, row));
    }

    public static int nextSlot(byte[] bytes, int slot) {
        return slot + SLOT_HEADER_BYTES + slotLength(bytes, slot);
    }

    /** Starts a row. Append its key, call {@link #endKey}, append its slots, and call {@link #end}. */
    public static int begin(Block block) {
        return block.skip(HEADER_BYTES);
    }

    /** Starts a row that no step will look up. Append its slots, and call {@link #end}. */
    public static int beginWithoutKey(Block block) {
        int row = begin(block);
        endKey(block, row);
        return row;
    }

    /** Starts a row with the key of another. Append its slots, and call {@link #end}. */
    public static int beginLike(byte[] bytes, int model, Block block) {
        int length = firstSlot(bytes, model) - model;
        int row = block.skip(length);
        Bytes.copy(bytes, model, block.bytes(), row, length);
        block.bytes()[row + KEY_INFO] &= ~DEFERRED;
        return row;
    }

    public static void endKey(Block block, int row) {
        Bytes.putInt(block.bytes(), row + KEY_INFO, (block.length() - keyStart(row)) << 2);
    }

    /** A blank key matches nothing, and whatever was appended of it is dropped. */
    public static void endKey(Block block, int row, boolean isBlank) {
        if (isBlank) {
            block.setLength(keyStart(row));
            Bytes.putInt(block.bytes(), row + KEY_INFO, BLANK_KEY);
        } else {
            endKey(block, row);
        }
    }

    public static int beginSlot(Block block) {
        return block.skip(SLOT_HEADER_BYTES);
    }

    public static void endSlot(Block block, int slot, int kind) {
        putSlotHeader(block.bytes(), slot, block.length(), kind);
    }

    public static void putSlotHeader(byte[] bytes, int slot, int slotEnd, int kind) {
        Bytes.putInt(bytes, slot, (slotEnd - slot - SLOT_HEADER_BYTES) << 4 | kind);
    }

    public static void appendSlot(Block block, Value value) {
        int length = value.length();
        int slot = block.skip(SLOT_HEADER_BYTES + length);
        byte[] bytes = block.bytes();
        Bytes.putInt(bytes, slot, length << 4 | value.kind());
        Bytes.copy(value.bytes(), value.from(), bytes, slot + SLOT_HEADER_BYTES, length);
    }

    public static void end(Block block, int row, long id) {
        setLength(block.bytes(), row, block.length() - row);
        setId(block.bytes(), row, id);
        block.addRows(1);
    }

    /** Fills in a whole header at once. A blank key must be empty. */
    public static void putHeader(byte[] bytes, int row, int keyEnd, int rowEnd, int flags, long id) {
        setId(bytes, row, id);
        long keyInfo = (long) (keyEnd - keyStart(row)) << 2 | flags;
        Bytes.putLong(bytes, row, keyInfo << Integer.SIZE | (rowEnd - row));
    }

    /** Ends a header that only gives an id to the line after it. If no line came, the header is dropped. */
    public static void endTag(Block block, int row, long id) {
        if (block.length() == keyStart(row)) {
            block.setLength(row);
        } else {
            setLength(block.bytes(), row, block.length() - row);
            setId(block.bytes(), row, id);
        }
    }
}
