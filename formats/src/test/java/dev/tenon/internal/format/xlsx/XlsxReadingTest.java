package dev.tenon.internal.format.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.DataException;
import dev.tenon.Hint;
import dev.tenon.Join;
import dev.tenon.Output;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.Tables;
import dev.tenon.internal.format.Tables.Table;
import dev.tenon.internal.format.option.FieldCount;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Workbooks that Apache POI wrote. */
class XlsxReadingTest {
    @TempDir
    Path folder;

    private final Tables tables = new Tables();
    private final XSSFWorkbook workbook = new XSSFWorkbook();

    private Table read(Workbook source) throws IOException {
        Path file = folder.resolve("t.xlsx");
        try (OutputStream out = Files.newOutputStream(file)) {
            source.write(out);
        }
        return tables.read(file);
    }

    /** Each line is a row of cells between commas. Digits are numbers, and a leading = makes a formula. */
    private Sheet addSheet(String name, String... lines) {
        Sheet sheet = workbook.createSheet(name);
        for (int index = 0; index < lines.length; index++) {
            Row row = sheet.createRow(index);
            String[] cells = lines[index].split(",", -1);
            for (int column = 0; column < cells.length; column++) {
                fill(row.createCell(column), cells[column]);
            }
        }
        return sheet;
    }

    private static void fill(Cell cell, String text) {
        if (text.matches("-?[0-9.]+")) {
            cell.setCellValue(Double.parseDouble(text));
        } else if (text.startsWith("=")) {
            cell.setCellFormula(text.substring(1));
        } else if (!text.isEmpty()) {
            cell.setCellValue(text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            31001                   | General                 | number:31001
            0.30000000000000004     | General                 | number:0.30000000000000004
            1700000000.123456       | General                 | number:1700000000.123456
            45322                   | [<1000]0;yyyy-mm-dd     | temporal:2024-01-31
            999                     | [<1000]0;yyyy-mm-dd     | number:999
            45322                   | [<=1]h:mm;0.00          | number:45322
            0.00000012              | 0.00E+00                | number:0.00000012
            1000000000000000000000  | General                 | number:1000000000000000000000
            1234567890123456        | 0                       | number:1234567890123456
            -0.0                    | General                 | number:0
            0.125                   | 0%                      | number:0.125
            45322                   | 0 "days"                | number:45322
            45322                   | [Red]#,##0\\ \\d;[$USD]0 | number:45322
            45322                   | #,##0 DM                | number:45322
            45322                   | m/d/yy                  | temporal:2024-01-31
            45322                   | [$-409]mmmm;@           | temporal:2024-01-31
            45322                   | yyyy"年"m"月"d"日"      | temporal:2024-01-31
            45322.5                 | dd.mm.yyyy              | temporal:2024-01-31T12:00:00
            45322                   | yyyy-mm-dd hh:mm        | temporal:2024-01-31T00:00:00
            45322.99999999999       | yyyy-mm-dd hh:mm        | temporal:2024-02-01T00:00:00
            0.354166666666667       | h:mm AM/PM              | temporal:08:30:00
            0.000017361111111       | mm:ss.0                 | temporal:00:00:01.5
            1.5                     | [h]:mm:ss               | text:36:00:00
            1                       | m/d/yy                  | temporal:1900-01-01
            59                      | m/d/yy                  | temporal:1900-02-28
            60                      | m/d/yy                  | number:60
            61                      | m/d/yy                  | temporal:1900-03-01
            -5                      | m/d/yy                  | number:-5
            20240131                | m/d/yy                  | number:20240131
            """)
    void aNumberIsSpelledByItsFormat(String number, String format, String expected) throws IOException {
        style(addSheet("s", "a", number), workbook.createDataFormat().getFormat(format));
        assertThat(read(workbook).column(0)).containsExactly(expected);
    }

    private void style(Sheet sheet, short format) {
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat(format);
        sheet.getRow(1).getCell(0).setCellStyle(style);
    }

    @Test
    void datesFrom1904InAChineseFormat() throws IOException {
        workbook.getCTWorkbook().getWorkbookPr().setDate1904(true);
        Sheet sheet = addSheet("s", "a", "0");
        sheet.getRow(1).getCell(0).setCellValue(LocalDate.of(2024, 1, 31));
        style(sheet, (short) 31);
        Table table = read(workbook);
        assertThat(table.column(0)).containsExactly("temporal:2024-01-31");
        assertThat(table.types()).containsExactly("DATE");
    }

    @Test
    void formulasGiveTheirSavedValues() throws IOException {
        Sheet sheet = addSheet("s", "n,t,b,e,r", "=1+1,=\"a\"&\"b\",=1=1,=1/0,x", "=\"\",=\"\",=1=2,=0.1+0.25,_x000D_");
        XSSFRichTextString rich = new XSSFRichTextString("bold and plain");
        rich.applyFont(0, 5, workbook.createFont());
        sheet.getRow(1).getCell(4).setCellValue(rich);
        workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
        Table table = read(workbook);
        assertThat(table.rows())
                .containsExactly(
                        List.of("number:2", "text:ab", "boolean:true", "text:#DIV/0!", "text:bold and plain"),
                        List.of("null:", "text:", "boolean:false", "number:0.35", "text:\r"));
        assertThat(table.types()).containsExactly("INT", "TEXT", "BOOLEAN", "MIXED", "TEXT");
    }

    @Test
    void aFormulaWithNoSavedValueIsABadRowIfItIsUsed() throws IOException {
        addSheet("s", "k,sum", "1,=1+1");
        assertThat(read(workbook).bad()).singleElement().asString().contains("cell B2", "no saved value");
        tables.fields = BitSet.valueOf(new long[] {1});
        assertThat(read(workbook).column(0)).containsExactly("number:1");
    }

    @Test
    void titlesAndEmptyRowsAreSkippedAndCounted() throws IOException {
        addSheet("s", "Report", "", " k ,NA,", "1,NA,note", ", ,", "2,1.5", "", "");
        tables.wanted.addKey(List.of("K"));
        tables.options.nulls = List.of("NA");
        Table table = read(workbook);
        assertThat(table.names()).containsExactly("k", "NA", "");
        assertThat(table.types()).containsExactly("INT", "DOUBLE", "TEXT");
        assertThat(table.rows())
                .containsExactly(List.of("number:1", "null:", "text:note"), List.of("number:2", "number:1.5", "null:"));
        assertThat(table.places()).containsExactly(4L, 6L);
        assertThat(table.skipped()).isEqualTo(3);
        assertThat(table.content().settings())
                .containsExactly(
                        new Setting("sheet", "\"s\"", false, true), new Setting("header", "row 3", false, true));
    }

    @Test
    void emptyTextIsAValueAndAnEmptyColumnLeavesItsTypeToOtherFiles() throws IOException {
        addSheet("s", "k,text,nothing", "1").getRow(1).createCell(1).setCellValue("");
        Table table = read(workbook);
        assertThat(table.rows()).containsExactly(List.of("number:1", "text:", "null:"));
        assertThat(table.content().columns())
                .map(column ->
                        column.type().union(DataType.of(DataType.Base.DATE)).base())
                .containsExactly(DataType.Base.MIXED, DataType.Base.MIXED, DataType.Base.DATE);
    }

    @Test
    void namesAndSkipApplyAndAWideRowIsBad() throws IOException {
        addSheet("s", "old,names", "1,p", "2,r,a \"b\"");
        tables.options.skipLines = 1;
        tables.options.names = List.of("k", "a");
        Table table = read(workbook);
        assertThat(table.names()).containsExactly("k", "a");
        assertThat(table.rows()).containsExactly(List.of("number:1", "text:p"));
        assertThat(table.skipped()).isEqualTo(1);
        assertThat(table.bad()).singleElement().asString().startsWith("3: ").endsWith(": 2,r,\"a \"\"b\"\"\"");
    }

    @Test
    void fieldCountKeepsRowsOfItsWidths() throws IOException {
        addSheet("s", "1", "2,p", "3,r,s");
        tables.wanted.addPosition(1);
        tables.options.fieldCount = new FieldCount(2, 2);
        Table table = read(workbook);
        assertThat(table.content().named()).isFalse();
        assertThat(table.rows()).containsExactly(List.of("number:2", "text:p"));
        assertThat(table.skipped()).isEqualTo(2);
    }

    @Test
    void theSheetIsTheVisibleOneWithTheKeys() throws IOException {
        addSheet("Hidden", "k", "0");
        addSheet("Notes", "read me");
        addSheet("Data", "k", "1");
        workbook.setSheetHidden(0, true);
        tables.wanted.addKey(List.of("k"));
        assertThat(read(workbook).column(0)).containsExactly("number:1");

        addSheet("More", "k", "2");
        assertThatThrownBy(() -> read(workbook))
                .isInstanceOf(UsageException.class)
                .hasMessageEndingWith("=NAME with one of: Data, More");
        tables.options.sheet = "more";
        assertThat(read(workbook).column(0)).containsExactly("number:2");
        tables.options.sheet = "Less";
        assertThatThrownBy(() -> read(workbook))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("Less", "Notes");
    }

    @Test
    void byPositionOnlyOneSheetMayHaveRows() throws IOException {
        addSheet("Sheet1");
        tables.wanted.addPosition(1);
        assertThatThrownBy(() -> read(workbook))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("empty");
        addSheet("Sheet2", "1");
        assertThat(read(workbook).column(0)).containsExactly("number:1");
        addSheet("Sheet3", "2");
        assertThatThrownBy(() -> read(workbook))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--sheet");
    }

    @Test
    void theOldFormatIsRefusedByName() {
        assertThatThrownBy(() -> read(new HSSFWorkbook()))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll(".xls ", "encrypted");
    }

    @Test
    void aKeyThatIsBlankInMergedCellsGetsAHint() throws IOException {
        Sheet sheet = addSheet("s", "Report,,", "region,city,note", "North,Oslo,", ",Bergen,x");
        sheet.addMergedRegion(CellRangeAddress.valueOf("A1:C1"));
        sheet.addMergedRegion(CellRangeAddress.valueOf("A3:A4"));
        tables.wanted.addKey(List.of("region"));
        assertThat(read(workbook).column(0)).containsExactly("text:North", "null:");
        Path other = Files.writeString(folder.resolve("r.csv"), "region,note,boss\nNorth,x,Ada\n");
        Join join = Join.of(dev.tenon.Table.of(folder.resolve("t.xlsx")), dev.tenon.Table.of(other))
                .to(Output.of(folder.resolve("o.csv")));
        assertThat(join.on("region").run().hints())
                .extracting(Hint::cause, Hint::example)
                .contains(tuple("merged-cells", "A3:A4"));
        assertThat(join.on("note").run().hints()).extracting(Hint::cause).doesNotContain("merged-cells");
    }
}
