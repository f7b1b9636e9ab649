package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.CellMark;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.words.DisplayWidth;
import dev.tenon.internal.words.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Columns lined up for a person. Control characters are shown as escapes, and no value is cut short. A changed cell stands
 * in brackets, which show its blanks too.
 */
final class AlignedWriter implements TableWriter {
    /**
     * Rows are held back up to this size to find the widths. A wider value after that widens its column from its row
     * on. Only the values count, so that the text does not depend on how the rows came in blocks.
     */
    private static final int HELD_BYTES = 2 << 20;

    private static final int ROW_BYTES = 24;
    private static final int VALUE_BYTES = 4;

    private static final String GAP = "  ";

    private final OutputStream out;
    private final String nullText;
    private final int[] widths;
    private final Block held = new Block();
    private final RowView row = new RowView();
    private final Value value = new Value();
    private final Value marks = new Value();
    private final boolean hasColour;
    private long seenBytes;

    AlignedWriter(OutputFormat format, OutputStream out, boolean hasColour) {
        this.hasColour = hasColour;
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.nullText = Words.printable(format.style().nullText());
        this.widths = new int[format.columns().size()];
        if (format.header()) {
            int header = Row.beginWithoutKey(held);
            for (Column column : format.columns()) {
                Row.appendSlot(held, Value.of(Kind.TEXT, column.name()));
            }
            Row.end(held, header, 0);
            row.pointAt(held.bytes(), header);
            measureRow();
        }
    }

    @Override
    public void write(Block rows) throws IOException {
        for (int at = 0; at < rows.length(); at += Row.length(rows.bytes(), at)) {
            row.pointAt(rows.bytes(), at);
            measureRow();
            held.append(rows.bytes(), at, Row.length(rows.bytes(), at));
            if (seenBytes >= HELD_BYTES) {
                writeHeld();
            }
        }
        out.flush();
    }

    @Override
    public void finish() throws IOException {
        writeHeld();
        out.flush();
    }

    private void measureRow() {
        CellMark.read(row, widths.length, marks);
        seenBytes += ROW_BYTES;
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], DisplayWidth.of(shown(column)));
            seenBytes += VALUE_BYTES + (value.isNull() ? 0 : value.length());
        }
    }

    private void writeHeld() throws IOException {
        for (int at = 0; at < held.length(); at += Row.length(held.bytes(), at)) {
            row.pointAt(held.bytes(), at);
            out.write(line().getBytes(UTF_8));
        }
        held.clear();
    }

    private String line() {
        StringBuilder line = new StringBuilder();
        CellMark.read(row, widths.length, marks);
        int padding = 0;
        for (int column = 0; column < widths.length; column++) {
            String text = shown(column);
            // Padding is written only before more text, so that no line ends in blanks.
            if (!text.isEmpty()) {
                line.append(" ".repeat(padding)).append(hasColour ? coloured(text, CellMark.of(marks, column)) : text);
                padding = 0;
            }
            padding += widths[column] - DisplayWidth.of(text) + GAP.length();
        }
        return line.append('\n').toString();
    }

    private String shown(int column) {
        row.read(column, value);
        String text = value.isNull() ? nullText : Words.printable(value.text());
        CellMark mark = CellMark.of(marks, column);
        return mark == CellMark.OLD || mark == CellMark.NEW ? "[" + text + "]" : text;
    }

    private static String coloured(String text, CellMark mark) {
        String code = switch (mark) {
            case NONE -> "";
            case OLD -> "1;31";
            case NEW -> "1;32";
            case REMOVED -> "31";
            case ADDED -> "32";
        };
        return code.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
