package dev.tenon.internal.format.sink;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** A format with a line for each row, so that workers can spell their own rows. */
abstract class LineFormatWriter extends HeadedWriter {
    LineFormatWriter(OutputStream out) {
        super(out);
    }

    /** Called from several threads at once. */
    abstract void appendLine(Fields row, Value scratch, Block lines);

    @Override
    public UnaryOperator<Block> newEncoder() {
        Block lines = new Block();
        RowView row = new RowView();
        Value scratch = new Value();
        return rows -> {
            for (int at = 0; at < rows.length(); at += Row.length(rows.bytes(), at)) {
                row.pointAt(rows.bytes(), at);
                appendLine(row, scratch, lines);
            }
            return lines;
        };
    }
}
