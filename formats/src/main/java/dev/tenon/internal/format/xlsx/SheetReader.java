package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.words.Words;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The rows of a worksheet as the rows of a table. */
final class SheetReader implements RecordReader {
    private final SheetContent content;
    private final SheetRows rows;
    private final BitSet wantedFields;
    private final Closeable workbook;
    private final RowBuilder values = new RowBuilder();

    SheetReader(SheetContent content, SheetRows rows, BitSet wantedFields, Closeable workbook) {
        this.content = content;
        this.rows = rows;
        this.wantedFields = wantedFields;
        this.workbook = workbook;
    }

    @Override
    public @Nullable Fields next() throws IOException {
        if (!rows.next()) {
            return null;
        }
        int columns = content.columns().size();
        if (rows.width() > columns) {
            throw new BadRowException(
                    "the row has " + Words.quoted(rows.cell(rows.width() - 1).text()) + " in column "
                            + rows.width() + ", but the table has " + Words.count(columns, "column")
                            + ". Give that column a name, or set such rows aside with --rejects");
        }
        values.clear();
        for (int column = 0; column < columns; column++) {
            CellValue cell = wantedFields.get(column) ? rows.cell(column) : CellValue.EMPTY;
            if (cell.kind() == CellValue.FAULT) {
                throw new BadRowException(cell.text());
            }
            Base type = content.columns().get(column).type().base();
            if (isNull(cell, type)) {
                values.addNull();
            } else {
                // Beside 02134, the code 90210 is text too.
                values.add(type == Base.TEXT && cell.kind() != Kind.NULL ? Kind.TEXT : cell.kind(), cell.text());
            }
        }
        return values;
    }

    /** Among numbers or dates, empty text is how a formula says that it has no value. */
    private boolean isNull(CellValue cell, Base type) {
        return (cell.text().isEmpty() && type != Base.TEXT && type != Base.MIXED)
                || content.nulls().contains(cell.text());
    }

    @Override
    public long place() {
        return rows.number();
    }

    @Override
    public String rowText() {
        return RecordReader.csvLine(rows.width(), column -> rows.cell(column).readableText());
    }

    @Override
    public long skippedRows() {
        return rows.skipped();
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
