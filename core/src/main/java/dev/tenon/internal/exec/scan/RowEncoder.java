package dev.tenon.internal.exec.scan;

import dev.tenon.Format;
import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.RowLayout;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Slot;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.words.Words;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the fields of one file's rows into rows of the table's layout. One thread uses it. */
final class RowEncoder {

    private final List<Column> columns;
    private final int[] fieldOfColumn;
    private final Value[] partitionValues;
    private final boolean keepsNullSpellings;
    private final @Nullable Dialect dialect;

    private final int[] keyColumns;
    private final KeyEncoder[] keyEncoders;
    private final boolean nullsEqual;
    private final @Nullable SlotWriter[] slotWriters;
    /** For each slot, the column that it takes as it is, or -1. Rows of typed outputs have many, and they need no writer. */
    private final int[] plainColumns;

    private final Condition.@Nullable Evaluator filter;

    private final Value value = new Value();
    private final RowView encoded = new RowView();
    private final RowView noRow = new RowView();

    /** Appends the bytes of one slot, and returns their kind. */
    private interface SlotWriter {
        int append(Fields fields, Block out);
    }

    RowEncoder(Scan table, SourceFile file) {
        RowLayout layout = table.layout();
        columns = table.source().columns();
        fieldOfColumn = new int[file.fields().size()];
        Arrays.setAll(fieldOfColumn, file.fields()::get);
        partitionValues = new Value[file.partitionValues().size()];
        Arrays.setAll(
                partitionValues, index -> file.partitionValues().get(index).toValue());
        dialect = file.content() instanceof TextContent text ? text.dialect() : null;
        keepsNullSpellings = dialect != null && table.source().format() != Format.HIVE;
        keyColumns = new int[layout.key().size()];
        keyEncoders = new KeyEncoder[keyColumns.length];
        for (int part = 0; part < keyColumns.length; part++) {
            keyColumns[part] = layout.key().get(part).column();
            keyEncoders[part] = layout.key().get(part).rule().newEncoder();
        }
        nullsEqual = layout.nullsEqual();
        slotWriters = new SlotWriter[layout.slots().size()];
        for (int index = 0; index < slotWriters.length; index++) {
            slotWriters[index] = writerOf(layout.slots().get(index));
        }
        plainColumns = new int[slotWriters.length];
        Arrays.setAll(
                plainColumns, index -> layout.slots().get(index) instanceof Slot.Plain plain ? plain.column() : -1);
        Condition condition = layout.filter();
        filter = condition == null ? null : condition.newEvaluator();
    }

    /**
     * Appends a row, unless the table's filter drops it.
     *
     * @return whether it was kept
     * @throws BadRowException having appended nothing
     */
    boolean append(Fields fields, long id, Block out) {
        int row = Row.begin(out);
        try {
            appendKey(fields, row, out);
            for (int index = 0; index < slotWriters.length; index++) {
                SlotWriter writer = slotWriters[index];
                if (writer == null) {
                    read(fields, plainColumns[index]);
                    Row.appendSlot(out, value);
                } else {
                    int slot = Row.beginSlot(out);
                    Row.endSlot(out, slot, writer.append(fields, out));
                }
            }
        } catch (BadRowException e) {
            out.setLength(row);
            throw e;
        }
        Row.end(out, row, id);
        return filter == null || keepIfPassing(filter, row, out);
    }

    private boolean keepIfPassing(Condition.Evaluator test, int row, Block out) {
        encoded.pointAt(out.bytes(), row);
        if (test.passes(encoded, noRow)) {
            return true;
        }
        out.setLength(row);
        out.addRows(-1);
        return false;
    }

    private void appendKey(Fields fields, int row, Block out) {
        boolean blank = false;
        for (int part = 0; part < keyColumns.length; part++) {
            CompositeKey.beginPart(part, out);
            if (!appendKeyPart(fields, keyColumns[part], keyEncoders[part], out)) {
                out.append(CompositeKey.NULL_PART);
                blank = !nullsEqual;
            }
        }
        Row.endKey(out, row, blank);
    }

    private boolean appendKeyPart(Fields fields, int column, KeyEncoder encoder, Block out) {
        read(fields, column);
        try {
            return !value.isNull() && encoder.append(value, out);
        } catch (BadRowException e) {
            throw inColumn(column, e);
        }
    }

    private BadRowException inColumn(int column, BadRowException fault) {
        String name = columns.get(column).name();
        return new BadRowException(
                "in column " + (name.isEmpty() ? "" + (column + 1) : Words.printable(name)) + ", " + fault.reason());
    }

    private void read(Fields fields, int column) {
        if (column >= fieldOfColumn.length) {
            value.set(partitionValues[column - fieldOfColumn.length]);
            return;
        }
        int field = fieldOfColumn[column];
        boolean stored = field >= 0 && field < fields.count();
        if (stored) {
            fields.read(field, value);
        }
        if (!stored || (!keepsNullSpellings && value.isNull())) {
            value.setEmpty(Kind.NULL);
        }
    }

    private @Nullable SlotWriter writerOf(Slot slot) {
        if (slot instanceof Slot.Rendered rendered) {
            return new Renderer(rendered);
        }
        int column = ((Slot.OfColumn) slot).column();
        if (slot instanceof Slot.KeyPart part) {
            KeyEncoder encoder = part.rule().newEncoder();
            return (fields, out) -> appendKeyPart(fields, column, encoder, out) ? Kind.TEXT : Kind.NULL;
        }
        if (slot instanceof Slot.Typed typed) {
            DeclaredType type = new DeclaredType(typed);
            return (fields, out) -> {
                read(fields, column);
                try {
                    return type.append(value, out);
                } catch (BadRowException e) {
                    throw inColumn(column, e);
                }
            };
        }
        return null;
    }

    /** Renders a run of columns. Where the input is already in the output's spelling, neighbours are one copy. */
    private final class Renderer implements SlotWriter {
        private final Speller speller;
        private final int[] runColumns;
        /** For each place in the run, how many columns from there on can be copied together; 0 if none can. */
        private final int[] verbatimColumns;

        Renderer(Slot.Rendered slot) {
            speller = new Speller(slot.style());
            runColumns = new int[slot.columns().size()];
            Arrays.setAll(runColumns, slot.columns()::get);
            verbatimColumns = new int[runColumns.length];
            boolean sameSpelling = dialect != null && slot.style().isSpellingOf(dialect);
            for (int place = runColumns.length - 1; sameSpelling && place >= 0; place--) {
                if (fieldAt(place) >= 0) {
                    boolean continues = place + 1 < runColumns.length && fieldAt(place + 1) == fieldAt(place) + 1;
                    verbatimColumns[place] = continues ? verbatimColumns[place + 1] + 1 : 1;
                }
            }
        }

        private int fieldAt(int place) {
            return runColumns[place] < fieldOfColumn.length ? fieldOfColumn[runColumns[place]] : -1;
        }

        @Override
        public int append(Fields fields, Block out) {
            int start = out.length();
            int place = 0;
            while (true) {
                int count = verbatimColumns[place];
                int field = fieldAt(place);
                if (count > 0 && fields.appendVerbatim(field, field + count - 1, out)) {
                    place += count;
                } else if (!spell(fields, runColumns[place++], out)) {
                    out.setLength(start);
                    out.append(speller.refusal(value));
                    return Kind.UNWRITABLE;
                }
                if (place == runColumns.length) {
                    return Kind.TEXT;
                }
                speller.appendDelimiter(out);
            }
        }

        private boolean spell(Fields fields, int column, Block out) {
            read(fields, column);
            return speller.append(value, out);
        }
    }
}
