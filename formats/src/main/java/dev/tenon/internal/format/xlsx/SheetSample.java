package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.xlsx.OpenWorkbook.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The top of a worksheet, as {@link HeaderRules} takes it. */
final class SheetSample {
    private static final int CELL_BYTES = 48;
    /** The rest of a reader's memory may be taken by the workbook's shared text. */
    private static final int MAX_BYTES = 4 << 20;

    private SheetSample() {}

    /** Up to {@code count} rows, and fewer if they are huge. */
    static List<SampleRow> read(OpenWorkbook workbook, Sheet sheet, ReadOptions options, int count) throws IOException {
        List<SampleRow> sample = new ArrayList<>();
        long heldBytes = 0;
        try (SheetRows rows = new SheetRows(workbook, sheet, options.skipLines, options.fieldCount)) {
            while (sample.size() < count && heldBytes < MAX_BYTES && rows.next()) {
                List<String> cells = new ArrayList<>();
                for (int column = 0, width = rows.width(); column < width; column++) {
                    CellValue cell = rows.cell(column);
                    cells.add(cell.readableText().strip());
                    heldBytes += cell.isFilled() ? CELL_BYTES + cell.text().length() : Integer.BYTES;
                }
                sample.add(new SampleRow(rows.number(), cells));
            }
        }
        return sample;
    }

    /**
     * A sheet is a grid, so a header reaches as far as any row: a column of values with no name above it is kept, as
     * it is when the sheet is saved as CSV.
     */
    static void padPossibleHeaders(List<SampleRow> sample) {
        int width = sample.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        for (SampleRow row : sample.subList(0, Math.min(sample.size(), HeaderRules.HEADER_ROWS))) {
            row.cells().addAll(Collections.nCopies(width - row.cells().size(), ""));
        }
    }
}
