package dev.tenon.internal.exec.pair;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import java.util.List;

/** Makes the usual line, which is one run of text from the left row and at most one from the right, with no loop. */
final class TwoRunCopier implements PairWriter {
    /** The view of a longer run is dropped, or it would keep that row in memory beside the next. */
    private static final int LONG_RUN_BYTES = 1 << 20;

    private final PairWriter general;
    private final byte delimiter;
    private final boolean hasRightRun;
    private final int rightSlot;
    private final Value absentRun;
    private final Value leftRun = new Value();

    TwoRunCopier(Projection projection, PairWriter general) {
        this.general = general;
        this.delimiter = delimiterOf(projection)[0];
        this.hasRightRun = projection.cells().size() == 2;
        this.rightSlot = hasRightRun ? slotOn(Side.RIGHT, projection.cells().get(1)) : 0;
        Literal nulls =
                hasRightRun ? SlotPlaces.slotOf(projection.cells().get(1)).whenAbsent() : null;
        this.absentRun = nulls == null ? new Value() : nulls.toValue();
    }

    static boolean fits(Projection projection) {
        if (!projection.makesLines() || projection.filter() != null || delimiterOf(projection).length != 1) {
            return false;
        }
        List<Expression> cells = projection.cells();
        // What stands in for the left run is left to the general writer.
        Expression first =
                cells.get(0).operation() == Coalesce.FIRST_RUN ? cells.get(0).operand(0) : cells.get(0);
        return slotOn(Side.LEFT, first) == 0
                && (cells.size() == 1 || (cells.size() == 2 && slotOn(Side.RIGHT, cells.get(1)) >= 0));
    }

    private static byte[] delimiterOf(Projection projection) {
        return requireNonNull(projection.lineStyle()).delimiter().getBytes(UTF_8);
    }

    /** -1 if the cell is anything else. */
    private static int slotOn(Side side, Expression cell) {
        return cell.operation() instanceof SlotValue value && value.side() == side ? value.slot() : -1;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        if (leftRow != NO_ROW) {
            leftRun.setSlot(left, Row.firstSlot(left, leftRow));
        }
        if (leftRow == NO_ROW || !appendAfterLeftRun(right, rightRow, out)) {
            general.append(left, leftRow, right, rightRow, out);
        }
        if (leftRun.length() > LONG_RUN_BYTES) {
            leftRun.setEmpty(Kind.NULL);
        }
    }

    @Override
    public boolean appendDeferred(
            DeferredSlots slots, byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        slots.read(left, leftRow, 0, leftRun);
        return appendAfterLeftRun(right, rightRow, out);
    }

    private boolean appendAfterLeftRun(byte[] right, int rightRow, Block out) {
        if (!hasRightRun) {
            // An empty line needs quotes.
            return leftRun.length() > 0 && copy(Kind.TEXT, right, 0, -1, out);
        }
        if (rightRow == NO_ROW) {
            return copy(absentRun.kind(), absentRun.bytes(), 0, absentRun.length(), out);
        }
        int slot = Row.firstSlot(right, rightRow);
        for (int passed = 0; passed < rightSlot; passed++) {
            slot = Row.nextSlot(right, slot);
        }
        return copy(Row.slotKind(right, slot), right, slot + Row.SLOT_HEADER_BYTES, Row.slotLength(right, slot), out);
    }

    /** With a right length of -1, the line's end takes the delimiter's place. */
    private boolean copy(int rightKind, byte[] right, int rightFrom, int rightLength, Block out) {
        if (leftRun.kind() != Kind.TEXT || rightKind != Kind.TEXT) {
            return false;
        }
        int leftLength = leftRun.length();
        int at = out.skip(leftLength + rightLength + 2);
        byte[] line = out.bytes();
        Bytes.copy(leftRun.bytes(), leftRun.from(), line, at, leftLength);
        line[at + leftLength] = delimiter;
        Bytes.copy(right, rightFrom, line, at + leftLength + 1, rightLength);
        line[at + leftLength + rightLength + 1] = '\n';
        out.addRows(1);
        return true;
    }
}
