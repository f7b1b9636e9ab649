package dev.tenon.internal.format.sink;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.OutputFormat;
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
        return format.rendered() ? UnaryOperator.identity() : super.newEncoder();
    }

    @Override
    void appendHeader(Block lines) {
        if (format.header()) {
            RowBuilder names = new RowBuilder();
            for (Column column : format.columns()) {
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
