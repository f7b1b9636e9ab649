package dev.tenon.internal.distributed.task;

import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.Choice;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** How many rows a spread key has. No reducer sees them all, so the mappers count. */
public final class HotKeyRows implements Serializable {
    private static final long serialVersionUID = 1;

    /** A row with the key and no slots. */
    private final byte[] keyRow;

    private long leftRows;
    private long rightRows;
    private long rightRowsAtHome;

    HotKeyRows(byte[] bytes, int row) {
        keyRow = Arrays.copyOfRange(bytes, row, Row.firstSlot(bytes, row) + Bytes.SLACK);
    }

    boolean isKeyOf(byte[] bytes, int row) {
        return Row.haveEqualKeys(keyRow, 0, bytes, row);
    }

    long rows() {
        return leftRows + rightRows;
    }

    void countLeft() {
        leftRows++;
    }

    /** Way 0 is the key's home. */
    void countRight(int way) {
        rightRows++;
        rightRowsAtHome += way == 0 ? 1 : 0;
    }

    public ByteBuffer key() {
        return ByteBuffer.wrap(Row.copyKey(keyRow, 0));
    }

    public HotKeyRows plus(HotKeyRows other) {
        leftRows += other.leftRows;
        rightRows += other.rightRows;
        rightRowsAtHome += other.rightRowsAtHome;
        return this;
    }

    public void correct(StepTally tally, Choice choice) {
        if (leftRows > 0 && rightRows > 0 && rows() > 2) {
            boolean multiplies = choice == Choice.ALL;
            tally.recountKey(keyRow, 0, leftRows, multiplies ? rightRows : 1, multiplies ? rightRowsAtHome : 1);
        }
    }
}
