package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.header.Header;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.xlsx.OpenWorkbook.Sheet;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Finds a workbook's sheet and header, and reads the sheet once for the types of its columns. */
final class SheetSurvey {
    private SheetSurvey() {}

    static SheetContent describe(InputFile file, FormatProvider.Reading reading) throws IOException {
        reading.inputs().control().beginPhase("finding the columns of " + file.name(), -1);
        ReadOptions options = reading.options();
        Archive.requireZip(file, reading.inputs(), options.advice);

        try (OpenWorkbook workbook =
                new OpenWorkbook(file, reading.inputs(), reading.memoryBytes(), reading.maxRowBytes())) {
            HeaderRules rules =
                    new HeaderRules(file.name(), options, reading.wanted().given(() -> topsOf(workbook, options)));
            Sheet sheet = SheetChoice.choose(workbook, file.name(), options, rules);
            List<SampleRow> sample =
                    SheetSample.read(workbook, sheet, options, HeaderRules.HEADER_ROWS + HeaderRules.SAMPLE_ROWS);
            if (sample.isEmpty() && options.names == null && options.fieldCount == null) {
                throw new DataException(file.name(), 0, "the sheet " + Words.quoted(sheet.name()) + " is empty", null);
            }
            SheetSample.padPossibleHeaders(sample);
            Header header = rules.decide(
                    count -> sample.subList(0, Math.min(count, sample.size())), /* usuallyHeaderless= */ false);
            boolean hasHeader = header.rowIndex() >= 0;
            long rowsAbove = hasHeader ? sample.get(header.rowIndex()).line() : options.skipLines;
            List<Column> columns = new ArrayList<>();
            Map<Integer, NumberFormat> formats = new HashMap<>();
            Map<Integer, String> mergedRanges;
            try (SheetRows rows = new SheetRows(workbook, sheet, rowsAbove, options.fieldCount)) {
                BitSet hasBlanks = new BitSet();
                for (ColumnSurvey survey : surveyColumns(rows, header, reading)) {
                    int column = columns.size();
                    columns.add(new Column(header.named() ? header.names().get(column) : "", survey.type()));
                    hasBlanks.set(column, survey.hasBlanks());
                    formats.compute(column, (unused, none) -> survey.sharedFormat());
                }
                mergedRanges = mergedRangesOf(rows, rowsAbove, hasBlanks);
            }
            boolean headerIsGiven = options.header != null || options.names != null;
            List<Setting> settings = List.of(
                    new Setting(
                            "sheet", Words.quoted(sheet.name()), options.wantedSheet() != null, /* notable= */ true),
                    new Setting("header", hasHeader ? "row " + rowsAbove : "none", headerIsGiven, /* notable= */ true));
            return new SheetContent(
                    columns,
                    header.named(),
                    hasHeader ? rowsAbove - 1 : rowsAbove,
                    settings,
                    List.of(new RecordContent.Part(0, file.sizeBytes())),
                    sheet,
                    reading.maxRowBytes(),
                    mergedRanges,
                    formats,
                    rowsAbove,
                    options.nulls,
                    options.fieldCount);
        }
    }

    /** The first cells of every sheet that may be the table. */
    private static String topsOf(OpenWorkbook workbook, ReadOptions options) {
        StringJoiner cells = new StringJoiner("\n");
        for (Sheet sheet : workbook.sheets()) {
            String wanted = options.wantedSheet();
            if (wanted != null && Names.find(wanted, List.of(sheet.name())).isEmpty()) {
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

    /** For each column with blank cells, the first merged range that hides one of its cells among the data. */
    private static Map<Integer, String> mergedRangesOf(SheetRows rows, long rowsAbove, BitSet hasBlanks)
            throws IOException {
        Map<Integer, String> ranges = new HashMap<>();
        for (CellRange range = rows.nextMergedRange(); range != null; range = rows.nextMergedRange()) {
            if (range.lastRow() > rowsAbove && range.firstRow() <= rows.number()) {
                int first = range.firstColumn() + (range.lastRow() > range.firstRow() ? 0 : 1);
                for (int column = hasBlanks.nextSetBit(first);
                        column >= 0 && column <= range.lastColumn();
                        column = hasBlanks.nextSetBit(column + 1)) {
                    ranges.putIfAbsent(column, range.describe());
                }
            }
        }
        return ranges;
    }

    /** With no names to set the width, it is that of the widest row. */
    private static List<ColumnSurvey> surveyColumns(SheetRows rows, Header header, FormatProvider.Reading reading)
            throws IOException {
        List<String> nulls = reading.options().nulls;
        List<ColumnSurvey> surveys = new ArrayList<>();
        header.names().forEach(name -> surveys.add(new ColumnSurvey(nulls)));
        while (rows.next()) {
            reading.inputs().control().check();
            int width = rows.width();
            while (!header.named() && surveys.size() < width) {
                surveys.add(new ColumnSurvey(nulls));
            }
            for (int column = 0; width <= surveys.size() && column < surveys.size(); column++) {
                surveys.get(column).add(rows.cell(column));
            }
        }
        return surveys;
    }
}
