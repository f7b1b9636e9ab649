package dev.tenon.internal.format.xlsx;

import dev.tenon.Hint;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.xlsx.OpenWorkbook.Sheet;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One worksheet, surveyed.
 *
 * @param mergedRanges by column, a range that leaves blank cells in it
 * @param formats by column, the number format that its cells share
 * @param rowsAbove the number of the last row above the data
 */
record SheetContent(
        List<Column> columns,
        boolean named,
        long skippedRows,
        List<Setting> settings,
        List<Part> parts,
        Sheet sheet,
        int maxRowBytes,
        Map<Integer, String> mergedRanges,
        Map<Integer, NumberFormat> formats,
        long rowsAbove,
        List<String> nulls,
        @Nullable FieldCount fieldCount)
        implements RecordContent {

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        OpenWorkbook workbook = new OpenWorkbook(file, inputs, memoryBytes, maxRowBytes);
        try {
            SheetRows rows = new SheetRows(workbook, sheet, rowsAbove, fieldCount);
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

    @Override
    public @Nullable Serializable numberFormat(int field) {
        return formats.get(field);
    }

    @Override
    public @Nullable Hint hintForKey(int field, String table) {
        String range = mergedRanges.get(field);
        if (range == null) {
            return null;
        }
        String name = columns.get(field).name();
        return new Hint(
                "merged-cells",
                "the key " + (name.isEmpty() ? "in column " + (field + 1) : Words.quoted(name)) + " of " + table
                        + " is blank inside merged cells, such as " + range + " of the sheet "
                        + Words.quoted(sheet.name())
                        + ": only the first cell of a range has its value. Unmerge them, and fill in every row.",
                range,
                "");
    }
}
