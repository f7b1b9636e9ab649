package dev.tenon.internal.format.xlsx;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;

/** Spells the rows of a worksheet. It has no way to write a formula. */
final class CellWriter {
    private static final double MAX_WHOLE = 1e15;

    private final Writer xml;
    private final CellStyles styles;
    private final String[] letters;
    private final StringBuilder cells = new StringBuilder();

    /** Each column's last style and its number, which spare most cells a look-up. */
    private final CellStyles.Style[] lastStyles;

    private final int[] lastNumbers;
    private int row;
    private int column;
    private CellStyles.Look look = CellStyles.Look.PLAIN;

    CellWriter(Writer xml, CellStyles styles, int columns) {
        this.xml = xml;
        this.styles = styles;
        this.letters = new String[columns];
        Arrays.setAll(letters, CellRange::lettersOf);
        this.lastStyles = new CellStyles.Style[columns];
        Arrays.fill(lastStyles, CellStyles.Style.PLAIN);
        this.lastNumbers = new int[columns];
    }

    void beginRow() {
        cells.append("<row r=\"").append(++row).append("\">");
        column = -1;
    }

    /** Moves to the next cell, which stays empty unless it is then given a value. */
    CellWriter next(CellStyles.Look cellLook) {
        column++;
        look = cellLook;
        return this;
    }

    /** Inline, since shared strings would all be held in memory. */
    void text(String text, NumberFormat format) {
        begin(format, !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0);
        // Excel trims blanks unless the XML says to keep them.
        boolean hasBlanks = text.indexOf(' ') >= 0 || text.indexOf('\n') >= 0 || text.indexOf('\t') >= 0;
        cells.append(" t=\"inlineStr\"><is>").append(hasBlanks ? "<t xml:space=\"preserve\">" : "<t>");
        cells.append(Escapes.asXml(text)).append("</t></is></c>");
    }

    void number(double number, NumberFormat format) {
        begin(format, /* isQuoted= */ false);
        // Some readers take 1.0 for a fraction, and 1 for a whole number.
        boolean isWhole = number == Math.rint(number) && Math.abs(number) < MAX_WHOLE;
        String stored =
                isWhole ? Long.toString((long) number) : NumberOutput.toString(number, /* useFastWriter= */ true);
        cells.append("><v>").append(stored).append("</v></c>");
    }

    /** A cell with no value is written only if it has a look, as one that was emptied does. */
    void empty() {
        if (look != CellStyles.Look.PLAIN) {
            begin(NumberFormat.GENERAL, /* isQuoted= */ false);
            cells.append("/>");
        }
    }

    void truth(boolean isTrue) {
        begin(NumberFormat.GENERAL, /* isQuoted= */ false);
        cells.append(" t=\"b\"><v>").append(isTrue ? 1 : 0).append("</v></c>");
    }

    private void begin(NumberFormat format, boolean isQuoted) {
        CellStyles.Style wanted = new CellStyles.Style(format, look, isQuoted);
        if (!wanted.equals(lastStyles[column])) {
            lastStyles[column] = wanted;
            lastNumbers[column] = styles.numberOf(wanted);
        }
        int style = lastNumbers[column];
        cells.append("<c r=\"").append(letters[column]).append(row).append('"');
        if (style != 0) {
            cells.append(" s=\"").append(style).append('"');
        }
    }

    void endRow() throws IOException {
        xml.append(cells).append("</row>");
        cells.setLength(0);
    }
}
