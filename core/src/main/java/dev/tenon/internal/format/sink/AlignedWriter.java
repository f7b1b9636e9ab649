package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.words.DisplayWidth;
import dev.tenon.internal.words.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Columns lined up for a person. Control characters are shown as escapes, and no value is cut short. */
final class AlignedWriter implements TableWriter {
    /** Rows are held back up to this size to find the widths. A wider value after that widens its column from there. */
    private static final int HELD_BYTES = 2 << 20;

    private static final String GAP = "  ";

    private final OutputStream out;
    private final String nullText;
    private final int[] widths;
    private final Block held = new Block();
    private final RowView row = new RowView();
    private final Value value = new Value();

    AlignedWriter(OutputFormat format, OutputStream out) {
        this.out = out;
        this.nullText = format.style().nullText();
        this.widths = new int[format.columns().size()];
        if (format.header()) {
            int header = Row.beginWithoutKey(held);
            for (Column column : format.columns()) {
                Row.appendSlot(held, Value.of(Kind.TEXT, column.name()));
            }
            Row.end(held, header, 0);
        }
    }

    @Override
    public void write(Block rows) throws IOException {
        held.append(rows.bytes(), 0, rows.length());
        if (held.length() >= HELD_BYTES) {
            finish();
        }
    }

    @Override
    public void finish() throws IOException {
        for (int at = 0; at < held.length(); at += Row.length(held.bytes(), at)) {
            row.pointAt(held.bytes(), at);
            Arrays.setAll(widths, column -> Math.max(widths[column], DisplayWidth.of(shown(column))));
        }
        OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
        for (int at = 0; at < held.length(); at += Row.length(held.bytes(), at)) {
            row.pointAt(held.bytes(), at);
            buffered.write(line().getBytes(UTF_8));
        }
        buffered.flush();
        held.clear();
    }

    private String line() {
        StringBuilder line = new StringBuilder();
        int padding = 0;
        for (int column = 0; column < widths.length; column++) {
            String text = shown(column);
            // Padding is written only before more text, so that no line ends in blanks.
            if (!text.isEmpty()) {
                line.append(" ".repeat(padding)).append(text);
                padding = 0;
            }
            padding += widths[column] - DisplayWidth.of(text) + GAP.length();
        }
        return line.append('\n').toString();
    }

    private String shown(int column) {
        row.read(column, value);
        return value.isNull() ? nullText : Words.printable(value.text());
    }
}
