package dev.tenon.internal.exec.pair;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.SlotValue;
import java.util.Arrays;
import java.util.List;

/** Makes the usual line, which is one run of text from the left row and at most one from the right. */
final class TwoRunCopier implements PairWriter {
    /** The view of a longer array is dropped, or it would keep a very long row in memory beside the next. */
    private static final int LONG_ARRAY_BYTES = 2 << 20;

    private static final byte[] NOTHING = {};

    private final PairWriter general;
    private final byte delimiter;
    private final boolean hasRightRun;
    private final int rightSlot;
    private final ValueVector leftRuns = new ValueVector(PairBatch.CAPACITY);

    /** A row without a key, whose slot stands in for the right run. */
    private final byte[] absentRow;

    TwoRunCopier(Projection projection, PairWriter general) {
        this.general = general;
        this.delimiter = delimiterOf(projection)[0];
        this.hasRightRun = projection.cells().size() == 2;
        this.rightSlot = hasRightRun ? slotOn(Side.RIGHT, projection.cells().get(1)) : 0;
        Literal nulls =
                hasRightRun ? SlotPlaces.slotOf(projection.cells().get(1)).whenAbsent() : null;
        Block absent = new Block();
        Row.beginWithoutKey(absent);
        for (int slot = 0; slot <= rightSlot; slot++) {
            Row.appendSlot(absent, nulls == null ? new Value() : nulls.toValue());
        }
        this.absentRow = absent.bytes();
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
        if (leftRow == NO_ROW || !appendLine(left, Row.firstSpan(left, leftRow), right, rightRow, out)) {
            general.append(left, leftRow, right, rightRow, out);
        }
    }

    @Override
    public boolean appendDeferred(
            DeferredSlots slots, byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        Value run = new Value();
        slots.read(left, leftRow, 0, run);
        return appendLine(run.bytes(), ValueVector.span(run.kind(), run.from(), run.length()), right, rightRow, out);
    }

    private boolean appendLine(byte[] left, long leftRun, byte[] right, int rightRow, Block out) {
        byte[] page = rightRow == NO_ROW ? absentRow : right;
        long rightRun = rightRunOf(page, Math.max(0, rightRow));
        if (!makeLine(leftRun, rightRun)) {
            return false;
        }
        byte[] line = out.reserve(ValueVector.length(leftRun) + ValueVector.length(rightRun) + 2);
        out.setLength(putLine(left, leftRun, page, rightRun, line, out.length()));
        out.addRows(1);
        return true;
    }

    @Override
    public int appendUsual(PairBatch pairs, int first, int fullBytes, Block out) {
        if (first == 0) {
            findLeftRuns(pairs);
        }
        int stop = appendLines(pairs, first, fullBytes, out);
        out.addRows(stop - first);
        if (stop >= pairs.count - 1 && leftRuns.bytes.length > LONG_ARRAY_BYTES) {
            leftRuns.bytes = NOTHING;
            Arrays.fill(leftRuns.spans, Kind.ABSENT);
        }
        return stop;
    }

    private void findLeftRuns(PairBatch pairs) {
        byte[] rows = pairs.block.bytes();
        DeferredSlots deferred = pairs.block.deferredSlots();
        if (deferred != null) {
            deferred.readFirstSlots(rows, pairs.lefts, pairs.count, leftRuns);
            return;
        }
        for (int pair = 0; pair < pairs.count; pair++) {
            leftRuns.spans[pair] = Row.firstSpan(rows, pairs.lefts[pair]);
        }
        leftRuns.bytes = rows;
    }

    /** It leaves a line that the block has no room for to {@link #append}, so that the loop calls nothing. */
    private int appendLines(PairBatch pairs, int first, int fullBytes, Block out) {
        byte[] left = leftRuns.bytes;
        long[] runs = leftRuns.spans;
        byte[] lines = out.bytes();
        int tagBytes = pairs.tagsLines ? Row.HEADER_BYTES : 0;
        int last = Math.min(fullBytes, lines.length - Bytes.SLACK - tagBytes - 2);
        int at = out.length();
        int pair = first;
        for (int end = pairs.count; pair < end; pair++) {
            long right = pairs.rights[pair];
            boolean isAbsent = right == HashTable.NOT_FOUND;
            byte[] page = isAbsent ? absentRow : pairs.table.page(right);
            long leftRun = runs[pair];
            long rightRun = rightRunOf(page, isAbsent ? 0 : HashTable.row(right));
            if (!makeLine(leftRun, rightRun)
                    || ValueVector.length(leftRun) + ValueVector.length(rightRun) > last - at) {
                break;
            }
            int start = at;
            at = putLine(left, leftRun, page, rightRun, lines, at + tagBytes);
            if (tagBytes > 0) {
                Row.putHeader(lines, start, Row.keyStart(start), at, 0, Row.id(pairs.block.bytes(), pairs.lefts[pair]));
            }
        }
        out.setLength(at);
        return pair;
    }

    private long rightRunOf(byte[] page, int row) {
        if (!hasRightRun) {
            return Kind.TEXT;
        }
        int slot = Row.firstSlot(page, row);
        for (int passed = 0; passed != rightSlot; passed++) {
            slot = Row.nextSlot(page, slot);
        }
        return Row.spanOf(page, slot);
    }

    /** An empty line needs quotes. */
    private boolean makeLine(long leftRun, long rightRun) {
        return ValueVector.kind(leftRun) == Kind.TEXT
                && ValueVector.kind(rightRun) == Kind.TEXT
                && (hasRightRun || ValueVector.length(leftRun) > 0);
    }

    /** Returns where the line ends. */
    private int putLine(byte[] left, long leftRun, byte[] right, long rightRun, byte[] lines, int start) {
        Bytes.copyPast(left, ValueVector.from(leftRun), lines, start, ValueVector.length(leftRun));
        int at = start + ValueVector.length(leftRun);
        if (hasRightRun) {
            lines[at++] = delimiter;
            Bytes.copy(right, ValueVector.from(rightRun), lines, at, ValueVector.length(rightRun));
            at += ValueVector.length(rightRun);
        }
        lines[at] = '\n';
        return at + 1;
    }
}
