package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.survey.NumberShape;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a workbook of one sheet. A number or date that a cell cannot hold exactly is written as text. */
final class XlsxWriter implements TableWriter {
    private static final int MAX_CELL_CHARACTERS = 32_767;
    private static final double MAX_WHOLE = 1e15;
    /** fastexcel holds an object for each cell until it is flushed. */
    private static final int FLUSH_CELLS = 10_000;
    /** A date that does not fit its column shows as ####. */
    private static final Map<Base, Integer> WIDTH_OF_TYPE =
            Map.of(Base.DATE, 12, Base.TIME, 14, Base.TIMESTAMP, 24, Base.MIXED, 24);

    private final List<Column> columns;
    private final Workbook workbook;
    private final Worksheet sheet;
    private final Value value = new Value();
    private final NumberShape shape = new NumberShape();
    private int rows;
    private int unflushedCells;

    XlsxWriter(OutputFormat format, OutputStream out) {
        columns = format.columns();
        if (columns.size() > Worksheet.MAX_COLS) {
            throw new DataException("the output has " + Words.count(columns.size(), "column") + ", and xlsx holds "
                    + Words.number(Worksheet.MAX_COLS) + ". Choose fewer with --select, or another format with --to");
        }
        workbook = new Workbook(out, "tenon", null);
        sheet = workbook.newWorksheet("Sheet1");
        for (int column = 0; column < columns.size(); column++) {
            String name = columns.get(column).name();
            Integer width = WIDTH_OF_TYPE.get(columns.get(column).type().base());
            if (width != null) {
                sheet.width(column, Math.min(Worksheet.MAX_COL_WIDTH, Math.max(width, name.length() + 2)));
            }
            if (format.header()) {
                writeText(column, name);
            }
        }
        rows = format.header() ? 1 : 0;
    }

    @Override
    public void write(Block block) throws IOException {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            if (rows == Worksheet.MAX_ROWS) {
                throw new DataException("the output has more than the " + Words.count(Worksheet.MAX_ROWS, "row")
                        + " that an xlsx sheet holds. Choose another format with --to");
            }
            int slot = Row.firstSlot(bytes, row);
            for (int column = 0; column < columns.size(); column++) {
                value.setSlot(bytes, slot);
                writeValue(column);
                slot = Row.nextSlot(bytes, slot);
            }
            rows++;
            unflushedCells += columns.size();
            if (unflushedCells >= FLUSH_CELLS) {
                flush();
            }
        }
        flush();
    }

    private void flush() throws IOException {
        sheet.flush();
        unflushedCells = 0;
    }

    private void writeValue(int column) {
        if (value.isNull()) {
            return;
        }
        String text = value.text();
        switch (value.kind()) {
            case Kind.NUMBER -> writeNumber(column, text);
            case Kind.BOOLEAN -> sheet.value(rows, column, Boolean.valueOf(text));
            case Kind.TEMPORAL -> writeTemporal(column, text);
            default -> writeText(column, text);
        }
    }

    /** A cell is a double, so it holds one with all 17 digits, though a spreadsheet shows 15. */
    private void writeNumber(int column, String text) {
        shape.measure(value);
        boolean isDouble = columns.get(column).type().base() == Base.DOUBLE;
        if (shape.isFinite() && (isDouble ? shape.fitsDouble(value) : shape.isShort())) {
            double number = Double.parseDouble(text);
            // Some readers take 1.0 for a fraction, and 1 for a whole number.
            boolean isWhole = number == Math.rint(number) && Math.abs(number) < MAX_WHOLE;
            sheet.value(rows, column, isWhole ? (Number) (long) number : (Number) number);
        } else {
            writeText(column, text);
        }
    }

    private void writeTemporal(int column, String iso) {
        Base base = TypeSurvey.temporalBase(iso);
        Double serial = Serials.write(iso, base);
        if (serial == null) {
            writeText(column, iso);
            return;
        }
        String time = iso.indexOf('.') < 0 ? "hh:mm:ss" : "hh:mm:ss.000";
        sheet.value(rows, column, serial);
        sheet.style(rows, column)
                .format(base == Base.TIME ? time : base == Base.DATE ? "yyyy-mm-dd" : "yyyy-mm-dd " + time)
                .set();
    }

    /** Inline, since shared strings would all be held in memory. */
    private void writeText(int column, String text) {
        if (text.length() > MAX_CELL_CHARACTERS) {
            throw new DataException("in row " + (rows + 1) + " of the output, column "
                    + Words.quoted(columns.get(column).name())
                    + " has " + Words.count(text.length(), "character") + ", and an xlsx cell holds "
                    + Words.number(MAX_CELL_CHARACTERS) + ". Choose another format with --to");
        }
        String stored = Escapes.encode(text);
        if (hasFragileBlanks(stored)) {
            sheet.inlineString(
                    rows, column, RichText.builder().run(stored).end().build());
        } else {
            sheet.inlineString(rows, column, stored);
        }
    }

    /** Excel trims blanks unless the XML says to keep them, which fastexcel does only for rich text. */
    private static boolean hasFragileBlanks(String text) {
        return text.trim().length() < text.length()
                || text.contains("\n")
                || text.contains("\t")
                || text.contains("  ");
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }
}
