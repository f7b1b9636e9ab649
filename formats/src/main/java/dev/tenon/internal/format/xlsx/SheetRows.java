package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.option.FieldCount;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The rows of a worksheet that are not empty, from some row on. */
final class SheetRows implements Closeable {
    private final Stream<Row> stream;
    private final Iterator<Row> rows;
    private final CellReader cellReader;
    private final @Nullable FieldCount fieldCount;
    private final List<CellValue> cells = new ArrayList<>();
    private long storedNumber;
    private long number;
    private long skipped;

    /** Passes over the first {@code rowsAbove}, and does not count them. */
    SheetRows(ReadableWorkbook workbook, Sheet sheet, long rowsAbove, @Nullable FieldCount fieldCount)
            throws IOException {
        try {
            this.stream = sheet.openStream();
        } catch (RuntimeException e) {
            throw WorkbookFile.damaged(e);
        }
        this.rows = stream.iterator();
        this.cellReader = new CellReader(workbook.isDate1904());
        this.fieldCount = fieldCount;
        this.number = rowsAbove;
    }

    boolean next() throws IOException {
        while (nextFilled()) {
            if (fieldCount == null || fieldCount.keeps(width())) {
                return true;
            }
            skipped++;
        }
        return false;
    }

    /** Empty rows after the last filled one are not counted: they are only formatting, and nobody sees them. */
    private boolean nextFilled() throws IOException {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                // A row need not give its number.
                storedNumber = Math.max(storedNumber + 1, row.getRowNum());
                if (storedNumber > number && readCells(row)) {
                    skipped += storedNumber - number - 1;
                    number = storedNumber;
                    return true;
                }
            }
            return false;
        } catch (RuntimeException e) {
            throw WorkbookFile.damaged(e);
        }
    }

    private boolean readCells(Row row) {
        cells.clear();
        row.forEach(cell -> cells.add(cellReader.read(cell)));
        return width() > 0;
    }

    /** The number of cells up to the last that is filled. */
    int width() {
        int width = cells.size();
        while (width > 0 && !cells.get(width - 1).isFilled()) {
            width--;
        }
        return width;
    }

    CellValue cell(int column) {
        return column < cells.size() ? cells.get(column) : CellValue.EMPTY;
    }

    /** From 1, as a spreadsheet shows it. */
    long number() {
        return number;
    }

    long skipped() {
        return skipped;
    }

    @Override
    public void close() {
        stream.close();
    }
}
