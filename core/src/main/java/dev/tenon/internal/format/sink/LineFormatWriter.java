package dev.tenon.internal.format.sink;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** A format with a line for each row, so that workers can spell their own rows. */
abstract class LineFormatWriter implements TableWriter {
    private final OutputStream out;
    private boolean started;

    LineFormatWriter(OutputStream out) {
        this.out = out;
    }

    /** Called from several threads at once. */
    abstract void appendLine(Fields row, Value scratch, Block lines);

    /** What comes before the first row. It is held back until then, so a run that fails early prints nothing. */
    void appendHeader(Block lines) {}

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

    @Override
    public void write(Block lines) throws IOException {
        start();
        out.write(lines.bytes(), 0, lines.length());
    }

    @Override
    public void finish() throws IOException {
        start();
    }

    private void start() throws IOException {
        if (!started) {
            started = true;
            Block header = new Block();
            appendHeader(header);
            out.write(header.bytes(), 0, header.length());
        }
    }
}
