package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.option.FieldCount;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/**
 * One worksheet, surveyed.
 *
 * @param rowsAbove the number of the last row above the data
 */
record SheetContent(
        List<Column> columns,
        boolean named,
        long skippedRows,
        List<Setting> settings,
        List<Part> parts,
        WorkbookFile source,
        int sheetIndex,
        long rowsAbove,
        List<String> nulls,
        @Nullable FieldCount fieldCount)
        implements RecordContent {

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        ReadableWorkbook workbook = source.open(file, inputs);
        try {
            SheetRows rows =
                    new SheetRows(workbook, workbook.getSheet(sheetIndex).orElseThrow(), rowsAbove, fieldCount);
            return new SheetReader(this, rows, wantedFields, () -> {
                try (workbook) {
                    rows.close();
                }
                inputs.control().advance(file.sizeBytes());
            });
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(workbook);
            throw e;
        }
    }
}
