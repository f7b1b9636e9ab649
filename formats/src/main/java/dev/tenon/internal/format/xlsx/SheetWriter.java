package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.CellMark;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.spool.RowSpool;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes one table as a worksheet. Its rows wait until all have been seen, since they decide how each column is stored. */
final class SheetWriter implements TableWriter {
    private static final int MAX_ROWS = 1 << 20;
    private static final int MAX_CELL_CHARACTERS = 32_767;

    private final BookWriter book;
    private final int place;
    private final boolean hasHeader;
    private final List<WrittenColumn> columns = new ArrayList<>();
    private final RowSpool spool;
    private final Value value = new Value();
    private int rows;

    SheetWriter(BookWriter book, int place, OutputFormat format, FormatProvider.Writing writing) {
        if (format.columns().size() > CellRange.MAX_COLUMNS) {
            throw new DataException(
                    "the output has " + Words.count(format.columns().size(), "column")
                            + ", and xlsx holds " + Words.number(CellRange.MAX_COLUMNS)
                            + ". Choose fewer with --select, or another format with --to");
        }
        this.book = book;
        this.place = place;
        this.hasHeader = format.header() && !format.columns().isEmpty();
        this.spool = new RowSpool(writing.tempFiles());
        for (Column column : format.columns()) {
            refuseLongText(hasHeader ? column.name() : "", column.name());
            columns.add(new WrittenColumn(column, hasHeader));
        }
        rows = hasHeader ? 1 : 0;
    }

    @Override
    public void write(Block block) throws IOException {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            if (rows == MAX_ROWS) {
                throw new DataException("the output has more than the " + Words.count(MAX_ROWS, "row")
                        + " that an xlsx sheet holds. Choose another format with --to");
            }
            int slot = Row.firstSlot(bytes, row);
            for (WrittenColumn column : columns) {
                value.setSlot(bytes, slot);
                if (value.length() > MAX_CELL_CHARACTERS && !value.isNull()) {
                    refuseLongText(value.text(), column.name());
                }
                column.survey(value);
                slot = Row.nextSlot(bytes, slot);
            }
            rows++;
        }
        spool.add(block);
    }

    private void refuseLongText(String text, String column) {
        if (text.length() > MAX_CELL_CHARACTERS) {
            throw new DataException("in row " + (rows + 1) + " of the output, column " + Words.quoted(column) + " has "
                    + Words.count(text.length(), "character") + ", and an xlsx cell holds "
                    + Words.number(MAX_CELL_CHARACTERS) + ". Choose another format with --to");
        }
    }

    @Override
    public void finish() throws IOException {
        CellRange all = new CellRange(0, 1, Math.max(0, columns.size() - 1), Math.max(1, rows));
        book.addSheet(place, hasHeader ? all : null, xml -> {
            xml.write("<worksheet xmlns=\"" + BookWriter.MAIN + "\"><dimension ref=\"" + all.describe() + "\"/>");
            xml.write("<sheetViews><sheetView workbookViewId=\"0\"" + (place == 0 ? " tabSelected=\"1\">" : ">"));
            xml.write(
                    hasHeader
                            ? "<pane ySplit=\"1\" topLeftCell=\"A2\" activePane=\"bottomLeft\" state=\"frozen\"/>"
                            : "");
            xml.write("</sheetView></sheetViews>" + widths() + "<sheetData>");
            writeRows(new CellWriter(xml, book.styles(), columns.size()));
            xml.write("</sheetData>" + (hasHeader ? "<autoFilter ref=\"" + all.describe() + "\"/>" : ""));
            // Excel would offer to turn each 007 into 7.
            xml.write("<ignoredErrors><ignoredError sqref=\"" + all.describe() + "\" numberStoredAsText=\"1\"/>");
            xml.write("</ignoredErrors></worksheet>");
        });
    }

    private String widths() {
        StringBuilder widths = new StringBuilder();
        for (int column = 1; column <= columns.size(); column++) {
            widths.append("<col min=\"" + column + "\" max=\"" + column + "\" width=\""
                    + columns.get(column - 1).width() + "\" customWidth=\"1\"/>");
        }
        return columns.isEmpty() ? "" : "<cols>" + widths + "</cols>";
    }

    private void writeRows(CellWriter cells) throws IOException {
        if (hasHeader) {
            cells.beginRow();
            for (WrittenColumn column : columns) {
                cells.next(column.isSetRight() ? CellStyles.Look.RIGHT_HEADER : CellStyles.Look.HEADER)
                        .text(column.name(), NumberFormat.GENERAL);
            }
            cells.endRow();
        }
        RowView view = new RowView();
        Value marks = new Value();
        spool.replay(block -> {
            byte[] bytes = block.bytes();
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                cells.beginRow();
                view.pointAt(bytes, row);
                CellMark.read(view, columns.size(), marks);
                for (int column = 0; column < columns.size(); column++) {
                    view.read(column, value);
                    columns.get(column).write(value, cells.next(CellStyles.Look.of(CellMark.of(marks, column))));
                }
                cells.endRow();
            }
        });
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
