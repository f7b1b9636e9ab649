package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.row.ValueVector;
import dev.tenon.internal.exec.pair.Projector;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.text.RegularFields;
import dev.tenon.internal.format.text.RegularRows;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Expression;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Deferred slots of any other kind, such as fields in another spelling. It keeps the rows' bounds, and evaluates a row when it is read. */
final class EvaluatedSlots implements RegularSlots {
    /** Rows past this are left to be read one at a time. */
    private static final int MOST_ANNOUNCED_BYTES = 128 << 10;

    private static final int NO_ROW = -1;

    private final RegularRows regular;
    private final RegularFields fields;
    private final int width;
    private final int count;
    private final Projector cells;
    private final Block fetched = new Block();
    private final RowView fetchedView = new RowView();
    private final RowView noRow = new RowView();
    private final Block announced = new Block();

    private byte[] text = new byte[0];
    private int[] bounds = new int[0];
    private int boundCount;
    private boolean mayHaveInnerQuotes;
    private int fetchedRow;

    private EvaluatedSlots(Projection layout, RegularRows regular, TextContent content) {
        this.regular = regular;
        this.fields = new RegularFields(content.dialect());
        this.width = content.columns().size();
        this.count = layout.cells().size();
        this.cells = new Projector(new Projection(null, null, layout.cells(), null));
    }

    /** Null if a cell may fail, since a bad row is bad whether or not it is written. */
    static @Nullable EvaluatedSlots of(Projection layout, RegularRows regular, TextContent content) {
        for (Expression cell : layout.cells()) {
            if (cell.mayFail()) {
                return null;
            }
        }
        return new EvaluatedSlots(layout, regular, content);
    }

    @Override
    public void startBlock(byte[] bytes) {
        text = bytes;
        boundCount = 0;
        mayHaveInnerQuotes = false;
        fetchedRow = NO_ROW;
        fetched.clear();
        announced.clear();
        fields.setText(text, bounds, mayHaveInnerQuotes);
        fetchedView.pointAt(fetched.bytes(), Row.beginWithoutKey(fetched));
    }

    @Override
    public void measure(int first, int end, int[] slotBytes) {
        Arrays.fill(slotBytes, first, end, Integer.BYTES);
    }

    @Override
    public void put(int first, int end, int[] keyEnds, byte[] target) {
        int added = (end - first) * (width + 1);
        if (bounds.length - boundCount < added) {
            bounds = Arrays.copyOf(bounds, boundCount + added + boundCount / 2);
        }
        System.arraycopy(regular.bounds(), regular.firstBound(first), bounds, boundCount, added);
        for (int row = first; row < end; row++) {
            Bytes.putInt(target, keyEnds[row], boundCount + (row - first) * (width + 1));
        }
        boundCount += added;
        mayHaveInnerQuotes |= regular.mayHaveInnerQuotes();
        fields.setText(text, bounds, mayHaveInnerQuotes);
    }

    @Override
    public int count() {
        return count;
    }

    private void evaluate(byte[] rows, int row, Block out) {
        fields.moveTo(Bytes.getInt(rows, Row.firstSlot(rows, row)), width);
        cells.appendSlots(fields, noRow, out);
    }

    private RowView fetch(byte[] rows, int row) {
        if (row != fetchedRow) {
            fetched.clear();
            int start = Row.beginWithoutKey(fetched);
            evaluate(rows, row, fetched);
            Row.end(fetched, start, 0);
            fetchedView.pointAt(fetched.bytes(), 0);
            fetchedRow = row;
        }
        return fetchedView;
    }

    @Override
    public void read(byte[] rows, int row, int slot, Value into) {
        fetch(rows, row).read(slot, into);
    }

    @Override
    public void appendSlots(byte[] rows, int row, int firstSlot, int endSlot, Value scratch, Block out) {
        fetch(rows, row).appendSlots(firstSlot, endSlot - firstSlot, out);
    }

    @Override
    public void appendWhole(byte[] rows, int row, Value scratch, Block out) {
        int whole = Row.beginLike(rows, row, out);
        evaluate(rows, row, out);
        Row.end(out, whole, Row.id(rows, row));
    }

    @Override
    public void readFirstSlots(byte[] rows, int[] starts, int announcedRows, ValueVector into) {
        announced.clear();
        for (int index = 0; index < announcedRows; index++) {
            int start = announced.length();
            if (index > 0 && starts[index] == starts[index - 1]) {
                into.spans[index] = into.spans[index - 1];
            } else if (Row.isDeferred(rows, starts[index]) && start < MOST_ANNOUNCED_BYTES) {
                evaluate(rows, starts[index], announced);
                into.spans[index] = Row.spanOf(announced.bytes(), start);
            } else {
                into.spans[index] = Kind.ABSENT;
            }
        }
        into.bytes = announced.bytes();
    }
}
