package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.DeferredSlots;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.text.RegularFields;
import dev.tenon.internal.format.text.RegularRows;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.FieldValue;
import dev.tenon.internal.plan.expression.JoinKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the usual rows of a text file a batch at a time, each part of them in a short loop: regular rows, whose keys
 * are made of fields. It makes the rows that {@link RowEncoder} would, and leaves any other row to that.
 */
final class RegularRowEncoder {
    private final RowScanner scanner;
    private final RegularRows regular;
    private final RegularFields fields;
    private final RegularSlots slots;
    private final int width;
    private final int flags;
    private final int[] keyFields;
    private final KeyEncoder[] keyEncoders;
    private final Value value = new Value();

    // For each of the regular rows.
    private final int[] slotBytes = new int[RegularRows.MOST_ROWS];
    private final int[] keyEnds = new int[RegularRows.MOST_ROWS];

    /** What the rows that are being made take at the most, if their keys are plain. */
    private int roomBytes;

    /** A blank key wastes what was measured of the rows after it, so where such keys are many, few rows are taken at once. */
    private int mostRows = RegularRows.MOST_ROWS;

    private RegularRowEncoder(
            RowScanner scanner, RegularSlots slots, int width, boolean defers, List<Expression> parts) {
        this.scanner = scanner;
        this.regular = scanner.regularRows();
        this.fields = scanner.regularFields();
        this.slots = slots;
        this.width = width;
        this.flags = defers ? Row.DEFERRED : 0;
        keyFields = new int[parts.size()];
        keyEncoders = new KeyEncoder[parts.size()];
        for (int part = 0; part < keyFields.length; part++) {
            keyFields[part] = ((FieldValue) parts.get(part).operand(0).operation()).field();
            keyEncoders[part] =
                    ((Encode) parts.get(part).operation()).encoding().newEncoder();
        }
    }

    /** Null if the layout, whose leaves are the file's fields, asks for more than that. */
    static @Nullable RegularRowEncoder of(Projection layout, RowScanner scanner, TextContent content, boolean defers) {
        List<Expression> parts = JoinKey.partsOf(layout.key());
        boolean fits = !parts.isEmpty() && layout.filter() == null;
        for (Expression part : parts) {
            fits &= part.operation() instanceof Encode && part.operand(0).operation() instanceof FieldValue;
        }
        RegularSlots slots = fits ? RegularSlots.of(layout, scanner.regularRows(), content, defers) : null;
        return slots == null
                ? null
                : new RegularRowEncoder(scanner, slots, content.columns().size(), defers, parts);
    }

    /** Where the slots of its deferred rows are. */
    DeferredSlots slots() {
        return slots;
    }

    /** Says which text the next block's rows are in, and lets go of the last. */
    void startBlock(byte[] text) {
        slots.startBlock(text);
        value.setEmpty(Kind.NULL);
    }

    /**
     * Scans rows into a block until it is full or a row is not usual.
     *
     * @param usualEnd where in the text a row must end at the latest
     * @return what the scanner found last and is still to be taken, or null if the block is full
     */
    RowScanner.@Nullable Found takeRows(int usualEnd, int fullBytes, Block out) {
        int lastEnd = (int) Math.min(usualEnd, (long) scanner.position() + slots.longestRowBytes());
        while (out.length() < fullBytes) {
            int first = scanner.lookAhead();
            int end = regular.endOfUsual(first, mostRows, width, lastEnd);
            if (first == end) {
                return scanner.next();
            }
            int stop = appendRows(first, end, out);
            mostRows = stop < end ? 2 * (stop - first) + 1 : Math.min(2 * mostRows, RegularRows.MOST_ROWS);
            if (stop < end) {
                scanner.moveTo(stop);
                return RowScanner.Found.ROW;
            }
            scanner.moveTo(end - 1);
        }
        return null;
    }

    /** Returns the first row that it has left. */
    private int appendRows(int first, int end, Block out) {
        if (regular.line(end) - regular.line(first) > end - first) {
            showLongRows(first, end);
        }
        slots.measure(first, end, slotBytes);
        reserve(first, end, out);
        int stop = putKeys(first, end, out);
        putHeaders(first, stop, out);
        slots.put(first, stop, keyEnds, out.bytes());
        return stop;
    }

    private void reserve(int first, int end, Block out) {
        int[] bounds = regular.bounds();
        int textBytes = bounds[regular.firstBound(end)] - bounds[regular.firstBound(first)];
        int total = (end - first) * Row.HEADER_BYTES + Math.multiplyExact(textBytes, keyFields.length);
        for (int number = first; number < end; number++) {
            total += slotBytes[number];
        }
        roomBytes = total;
        out.reserve(total);
    }

    /** Leaves gaps for the headers and slots. It stops at a key that is blank or bad, and the block keeps its length. */
    private int putKeys(int first, int end, Block out) {
        int[] bounds = regular.bounds();
        int row = out.length();
        for (int number = first, bound = regular.firstBound(first); number < end; number++, bound += width + 1) {
            int keyEnd = putPart(0, number, bounds, bound, Row.keyStart(row), out);
            for (int part = 1; part < keyFields.length && keyEnd >= 0; part++) {
                out.bytes()[keyEnd] = CompositeKey.SEPARATOR;
                keyEnd = putPart(part, number, bounds, bound, keyEnd + 1, out);
            }
            if (keyEnd < 0) {
                return number;
            }
            keyEnds[number] = keyEnd;
            row = keyEnd + slotBytes[number];
        }
        return end;
    }

    /** Returns where the part ends, or -1 if it is blank or bad. */
    private int putPart(int part, int number, int[] bounds, int bound, int start, Block out) {
        int field = bound + keyFields[part];
        int end = fields.copyIfPlain(bounds[field] + 1, bounds[field + 1], keyEncoders[part], out.bytes(), start);
        return end >= 0 ? end : encode(part, number, start, out);
    }

    /** The same for a part that is not plain. It leaves room for the rest of the rows. */
    private int encode(int part, int number, int start, Block out) {
        int length = out.length();
        scanner.moveTo(number);
        fields.read(keyFields[part], value);
        out.setLength(start);
        try {
            boolean isEncoded = !value.isNull() && keyEncoders[part].append(value, out);
            out.reserve(roomBytes);
            // A row of nothing but empty fields is no row at all.
            return isEncoded && !scanner.isEmptyRow() ? out.length() : -1;
        } catch (BadRowException e) {
            return -1;
        } finally {
            out.setLength(length);
        }
    }

    private void putHeaders(int first, int end, Block out) {
        byte[] target = out.bytes();
        int row = out.length();
        for (int number = first; number < end; number++) {
            int rowEnd = keyEnds[number] + slotBytes[number];
            Row.putHeader(target, row, keyEnds[number], rowEnd, flags, regular.line(number));
            row = rowEnd;
        }
        out.setLength(row);
        out.addRows(end - first);
    }

    /** The scanner looks for stray quotes in rows of several lines. */
    private void showLongRows(int first, int end) {
        for (int number = first; number < end; number++) {
            if (regular.line(number + 1) > regular.line(number) + 1) {
                scanner.moveTo(number);
            }
        }
    }
}
