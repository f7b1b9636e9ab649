package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;

/**
 * The first slot of a row between steps: the input row that it grew from, and how that row has fared. It gives errors
 * their lines, and counts the first table's rows that matched at every step.
 */
public final class Lineage {
    private static final int STANDING_BITS = 2;
    private static final int UNMATCHED_SOMEWHERE = 1;
    private static final int HAS_SIBLINGS = 2;

    private Lineage() {}

    static void append(int step, byte[] left, int leftRow, PairWriter.Standing standing, Block out) {
        int fate = switch (standing) {
            case UNMATCHED -> UNMATCHED_SOMEWHERE;
            case ONLY_MATCH -> 0;
            case ONE_OF_MANY -> HAS_SIBLINGS;
        };
        if (step == 0) {
            append(Row.id(left, leftRow), fate, out);
        } else {
            append(originId(left, leftRow), tableAndFate(left, leftRow) | fate, out);
        }
    }

    static void appendOfRight(int table, long id, Block out) {
        append(id, table << STANDING_BITS | UNMATCHED_SOMEWHERE, out);
    }

    private static void append(long originId, int tableAndFate, Block out) {
        int slot = Row.beginSlot(out);
        int at = out.skip(Long.BYTES + Integer.BYTES);
        Bytes.putLong(out.bytes(), at, originId);
        Bytes.putInt(out.bytes(), at + Long.BYTES, tableAndFate);
        Row.endSlot(out, slot, Kind.TEXT);
    }

    public static long originId(byte[] bytes, int row) {
        return Bytes.getLong(bytes, Row.firstSlot(bytes, row) + Row.SLOT_HEADER_BYTES);
    }

    public static int originTable(byte[] bytes, int row) {
        return tableAndFate(bytes, row) >>> STANDING_BITS;
    }

    public static boolean matchedAtEveryStep(byte[] bytes, int row) {
        return (tableAndFate(bytes, row) & UNMATCHED_SOMEWHERE) == 0;
    }

    /** Whether other rows may have grown from the same input row. */
    public static boolean hasSiblings(byte[] bytes, int row) {
        return (tableAndFate(bytes, row) & HAS_SIBLINGS) != 0;
    }

    private static int tableAndFate(byte[] bytes, int row) {
        return Bytes.getInt(bytes, Row.firstSlot(bytes, row) + Row.SLOT_HEADER_BYTES + Long.BYTES);
    }
}
