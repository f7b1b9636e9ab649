package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.header.Header;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;

/** Finds a workbook's sheet and header, and reads the sheet once for the types of its columns. */
final class SheetSurvey {
    private SheetSurvey() {}

    static SheetContent describe(InputFile file, FormatProvider.Reading reading) throws IOException {
        reading.inputs().control().beginPhase("finding the columns of " + file.name(), -1);
        ReadOptions options = reading.options();
        WorkbookFile source = WorkbookFile.check(file, reading);
        try (ReadableWorkbook workbook = source.open(file, reading.inputs())) {
            HeaderRules rules =
                    new HeaderRules(file.name(), options, reading.wanted().given(() -> topsOf(workbook, options)));
            Sheet sheet = SheetChoice.choose(workbook, file.name(), options, rules);
            List<SampleRow> sample =
                    SheetSample.read(workbook, sheet, options, HeaderRules.HEADER_ROWS + HeaderRules.SAMPLE_ROWS);
            if (sample.isEmpty() && options.names == null && options.fieldCount == null) {
                throw new DataException(
                        file.name(), 0, "the sheet " + Words.quoted(sheet.getName()) + " is empty", null);
            }
            SheetSample.padPossibleHeaders(sample);
            Header header = rules.decide(
                    count -> sample.subList(0, Math.min(count, sample.size())), /* usuallyHeaderless= */ false);
            boolean hasHeader = header.rowIndex() >= 0;
            long rowsAbove = hasHeader ? sample.get(header.rowIndex()).line() : options.skipLines;
            List<Column> columns;
            try (SheetRows rows = new SheetRows(workbook, sheet, rowsAbove, options.fieldCount)) {
                columns = columnsOf(rows, header, reading);
            }
            boolean headerIsGiven = options.header != null || options.names != null;
            List<Setting> settings = List.of(
                    new Setting("sheet", Words.quoted(sheet.getName()), options.sheet != null, /* notable= */ true),
                    new Setting("header", hasHeader ? "row " + rowsAbove : "none", headerIsGiven, /* notable= */ true));
            return new SheetContent(
                    columns,
                    header.named(),
                    hasHeader ? rowsAbove - 1 : rowsAbove,
                    settings,
                    List.of(new RecordContent.Part(0, file.sizeBytes())),
                    source,
                    sheet.getIndex(),
                    rowsAbove,
                    options.nulls,
                    options.fieldCount);
        }
    }

    /** The first cells of every sheet that may be the table. */
    private static String topsOf(ReadableWorkbook workbook, ReadOptions options) {
        StringJoiner cells = new StringJoiner("\n");
        for (Sheet sheet : workbook.getSheets().toList()) {
            if (options.sheet != null
                    && Names.find(options.sheet, List.of(sheet.getName())).isEmpty()) {
                continue;
            }
            try {
                for (SampleRow row : SheetSample.read(workbook, sheet, options, HeaderRules.HEADER_ROWS)) {
                    row.cells().forEach(cells::add);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return cells.toString();
    }

    /** With no names to set the width, it is that of the widest row. */
    private static List<Column> columnsOf(SheetRows rows, Header header, FormatProvider.Reading reading)
            throws IOException {
        List<TypeSurvey> types = new ArrayList<>();
        header.names().forEach(name -> types.add(new TypeSurvey()));
        BitSet hasEmptyText = new BitSet();
        while (rows.next()) {
            reading.inputs().control().check();
            int width = rows.width();
            while (!header.named() && types.size() < width) {
                types.add(new TypeSurvey());
            }
            for (int column = 0; width <= types.size() && column < types.size(); column++) {
                CellValue cell = rows.cell(column);
                if (cell.kind() == CellValue.FAULT || reading.options().nulls.contains(cell.text())) {
                    continue;
                }
                if (cell.text().isEmpty()) {
                    hasEmptyText.set(column, hasEmptyText.get(column) || cell.kind() == Kind.TEXT);
                } else {
                    types.get(column).add(Value.of(cell.kind(), cell.kind() == Kind.TEXT ? "" : cell.text()));
                }
            }
        }
        List<Column> columns = new ArrayList<>();
        for (TypeSurvey survey : types) {
            String name = header.named() ? header.names().get(columns.size()) : "";
            DataType type = survey.type(/* storedAsDoubles= */ true);
            boolean isOnlyEmptyText = !type.hasValues() && hasEmptyText.get(columns.size());
            columns.add(new Column(name, isOnlyEmptyText ? DataType.TEXT : type));
        }
        return columns;
    }
}
