package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.FieldValue;
import dev.tenon.internal.plan.expression.JoinKey;
import dev.tenon.internal.plan.expression.Spelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the usual row of a text file in one short loop: a regular row, whose key is made of fields, and whose slots
 * are stretches of its own text. Those stay where they are if the next stage takes deferred rows. It makes the rows that
 * {@link RowEncoder} would, and leaves any other row to that.
 */
final class RegularRowEncoder implements DeferredSlots {
    private static final int SPAN_BYTES = 2 * Integer.BYTES;

    private final RowScanner scanner;
    private final int width;
    private final int[] keyFields;
    private final KeyEncoder[] keyEncoders;

    /** Slot n is the text from the start of field {@code runs[2n]} to that of field {@code runs[2n + 1]}. */
    private final int[] runs;

    private final Value value = new Value();
    private byte[] text = new byte[0];

    private RegularRowEncoder(RowScanner scanner, int width, int[] keyFields, KeyEncoder[] keyEncoders, int[] runs) {
        this.scanner = scanner;
        this.width = width;
        this.keyFields = keyFields;
        this.keyEncoders = keyEncoders;
        this.runs = runs;
    }

    /** Null if the layout, whose leaves are the file's fields, asks for more than that. */
    static @Nullable RegularRowEncoder of(Projection layout, RowScanner scanner, int width) {
        List<Expression> parts = JoinKey.partsOf(layout.key());
        int[] keyFields = new int[parts.size()];
        KeyEncoder[] keyEncoders = new KeyEncoder[parts.size()];
        for (int part = 0; part < keyFields.length; part++) {
            if (!(parts.get(part).operation() instanceof Encode encode
                    && parts.get(part).operand(0).operation() instanceof FieldValue stored)) {
                return null;
            }
            keyFields[part] = stored.field();
            keyEncoders[part] = encode.encoding().newEncoder();
        }
        int[] runs = new int[2 * layout.cells().size()];
        for (int slot = 0; 2 * slot < runs.length; slot++) {
            Expression cell = layout.cells().get(slot);
            runs[2 * slot] = Spelled.firstFieldIfVerbatim(cell);
            runs[2 * slot + 1] = runs[2 * slot] + cell.operands().size();
            if (runs[2 * slot] < 0) {
                return null;
            }
        }
        return parts.isEmpty() || layout.filter() != null
                ? null
                : new RegularRowEncoder(scanner, width, keyFields, keyEncoders, runs);
    }

    /**
     * Scans rows into a block until it is full or a row is not usual.
     *
     * @param usualEnd where in the text a row must end at the latest
     * @return what the scanner found last and is still to be taken, or null if the block is full
     */
    RowScanner.@Nullable Found takeRows(byte[] bytes, int usualEnd, boolean defers, int fullBytes, Block out) {
        text = bytes;
        while (out.length() < fullBytes) {
            RowScanner.Found found = scanner.next();
            if (!scanner.isRegular(width) || scanner.rowEnd() > usualEnd || !append(defers, out)) {
                return found;
            }
        }
        return null;
    }

    /** Lets go of the text. */
    void release() {
        text = new byte[0];
        value.setEmpty(Kind.NULL);
    }

    private boolean append(boolean defers, Block out) {
        int[] bounds = scanner.regularBounds();
        int row = out.length();
        int keyEnd = Row.keyStart(row) - 1;
        int roomBytes = Row.HEADER_BYTES + keyFields.length * (bounds[width] - bounds[0]) + SPAN_BYTES * runs.length;
        byte[] target = out.reserve(roomBytes);
        for (int part = 0; part < keyFields.length; part++) {
            target[keyEnd] = CompositeKey.SEPARATOR;
            int start = keyEnd + 1;
            keyEnd = scanner.copyIfPlain(keyFields[part], keyEncoders[part], target, start);
            if (keyEnd < 0) {
                keyEnd = encode(part, start, row, roomBytes, out);
                if (keyEnd < 0) {
                    return false;
                }
                target = out.bytes();
            }
        }
        if (defers) {
            out.setLength(putSpans(bounds, target, keyEnd));
        } else {
            out.setLength(keyEnd);
            appendRuns(bounds, out);
        }
        Row.end(out, row, keyEnd, defers, scanner.rowLine());
        return true;
    }

    /** Returns where the part ends, or -1 if it is blank or bad. The block keeps its length, and room for the rest. */
    private int encode(int part, int start, int row, int roomBytes, Block out) {
        scanner.read(keyFields[part], value);
        out.setLength(start);
        try {
            boolean isEncoded = !value.isNull() && keyEncoders[part].append(value, out);
            out.reserve(roomBytes);
            // A row of nothing but empty fields is no row at all.
            return isEncoded && !scanner.isEmptyRow() ? out.length() : -1;
        } catch (BadRowException e) {
            return -1;
        } finally {
            out.setLength(row);
        }
    }

    private int putSpans(int[] bounds, byte[] target, int from) {
        int at = from;
        for (int run = 0; run < runs.length; run += 2) {
            Bytes.putLong(target, at, (long) bounds[runs[run + 1]] << Integer.SIZE | (bounds[runs[run]] + 1));
            at += SPAN_BYTES;
        }
        return at;
    }

    private void appendRuns(int[] bounds, Block out) {
        for (int run = 0; run < runs.length; run += 2) {
            int from = bounds[runs[run]] + 1;
            value.set(Kind.TEXT, text, from, bounds[runs[run + 1]] - from);
            Row.appendSlot(out, value);
        }
    }

    @Override
    public int count() {
        return runs.length / 2;
    }

    @Override
    public void read(byte[] rows, int row, int slot, Value into) {
        long span = Bytes.getLong(rows, Row.firstSlot(rows, row) + SPAN_BYTES * slot);
        into.set(Kind.TEXT, text, (int) span, (int) (span >>> Integer.SIZE) - (int) span);
    }
}
