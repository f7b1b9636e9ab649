package dev.tenon.internal.format.sink;

import dev.tenon.DataException;
import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.text.HiveSpeller;
import dev.tenon.internal.format.text.Speller;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** CSV, TSV and Hive text. */
final class DelimitedWriter extends LineFormatWriter {
    private final OutputFormat format;
    private final Speller speller;

    DelimitedWriter(OutputFormat format, OutputStream out) {
        super(out);
        this.format = format;
        this.speller = new Speller(format.style());
    }

    @Override
    public UnaryOperator<Block> newEncoder() {
        if (format.rendered()) {
            return UnaryOperator.identity();
        }
        UnaryOperator<Block> lines = super.newEncoder();
        if (format.format() != Format.HIVE) {
            return lines;
        }
        HiveSpeller hive = new HiveSpeller(format.style());
        Block respelled = new Block();
        return rows -> {
            respelled.clear();
            respell(rows, hive, respelled);
            return lines.apply(respelled);
        };
    }

    private void respell(Block rows, HiveSpeller hive, Block out) {
        RowView row = new RowView();
        Value value = new Value();
        for (int at = 0; at < rows.length(); at += Row.length(rows.bytes(), at)) {
            row.pointAt(rows.bytes(), at);
            int start = Row.beginWithoutKey(out);
            for (int column = 0; column < row.count(); column++) {
                row.read(column, value);
                int slot = Row.beginSlot(out);
                Row.endSlot(
                        out,
                        slot,
                        hive.append(value, format.columns().get(column).type(), out));
            }
            Row.end(out, start, row.id());
        }
    }

    @Override
    protected void appendHeader(Block lines) {
        if (format.header()) {
            RowBuilder names = new RowBuilder();
            for (Column column : format.columns()) {
                if (column.name().isEmpty() && format.style().nullText().isEmpty()) {
                    names.addNull();
                    continue;
                }
                // A reader strips the blanks round a name that has no quotes.
                names.add(column.name().strip().equals(column.name()) ? Kind.TEXT : Kind.QUOTED, column.name());
            }
            appendLine(names, new Value(), lines);
        }
    }

    @Override
    void appendLine(Fields row, Value value, Block lines) {
        int lineStart = lines.length();
        for (int column = 0; column < row.count(); column++) {
            if (column > 0) {
                speller.appendDelimiter(lines);
            }
            row.read(column, value);
            if (!speller.append(value, lines)) {
                throw new DataException(speller.refusal(value));
            }
        }
        speller.endLine(lineStart, lines);
    }
}
