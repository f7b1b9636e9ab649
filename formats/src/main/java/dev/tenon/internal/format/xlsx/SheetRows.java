package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.xlsx.OpenWorkbook.Sheet;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a worksheet that are not empty, from some row on. */
final class SheetRows implements Closeable {
    private final SheetXml xml;
    private final @Nullable FieldCount fieldCount;
    private final List<CellValue> cells = new ArrayList<>();

    private long number;
    private long skipped;

    /** Passes over the first {@code rowsAbove}, and does not count them. */
    SheetRows(OpenWorkbook workbook, Sheet sheet, long rowsAbove, @Nullable FieldCount fieldCount) throws IOException {
        this.xml = workbook.open(sheet);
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
        while (xml.nextRow(cells)) {
            if (xml.number() > number && width() > 0) {
                skipped += xml.number() - number - 1;
                number = xml.number();
                return true;
            }
        }
        return false;
    }

    /** Once the rows have been read, gives the merged ranges in turn, and then null. */
    @Nullable
    CellRange nextMergedRange() throws IOException {
        return xml.nextMergedRange();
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
    public void close() throws IOException {
        xml.close();
    }
}
