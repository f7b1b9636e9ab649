package dev.tenon.internal.data.row;

/** The slots of some rows that lie in one array, as columns. */
public final class SlotColumns implements Columns {
    private static final int[] IN_ORDER = new int[MAX_ROWS];

    static {
        for (int row = 0; row < MAX_ROWS; row++) {
            IN_ORDER[row] = row;
        }
    }

    private final int[] firstSlots = new int[MAX_ROWS];
    private final int[] nextSlots = new int[MAX_ROWS];
    private final ValueVector values = new ValueVector(MAX_ROWS);
    private int rows;
    private int nextColumn;

    /** Says where the first slot of a further row is. */
    public void add(int firstSlot) {
        firstSlots[rows++] = firstSlot;
    }

    /** Says which array the rows are in, once all are added. */
    public void setBytes(byte[] bytes) {
        values.bytes = bytes;
        nextColumn = Integer.MAX_VALUE;
    }

    public void clear() {
        rows = 0;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public ValueVector values(int column) {
        if (column < nextColumn) {
            System.arraycopy(firstSlots, 0, nextSlots, 0, rows);
            nextColumn = 0;
        }
        for (; nextColumn <= column; nextColumn++) {
            takeSlots(values.bytes, nextSlots, values.spans, rows);
        }
        return values;
    }

    private static void takeSlots(byte[] bytes, int[] slots, long[] spans, int count) {
        for (int row = 0; row < count; row++) {
            long span = Row.spanOf(bytes, slots[row]);
            spans[row] = span;
            slots[row] = ValueVector.from(span) + ValueVector.length(span);
        }
    }

    @Override
    public int[] places(int column) {
        return IN_ORDER;
    }
}
