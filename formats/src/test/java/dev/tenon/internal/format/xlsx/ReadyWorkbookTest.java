package dev.tenon.internal.format.xlsx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.Output;
import dev.tenon.Table;
import dev.tenon.internal.format.Tables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole joins to and from workbooks, which Apache POI makes and reads. */
class ReadyWorkbookTest {
    private final DataFormatter shown = new DataFormatter(Locale.ROOT);

    @TempDir
    Path folder;

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    private Table csv(String text) throws IOException {
        return Table.of(Files.writeString(folder.resolve("t.csv"), text));
    }

    /** Every row of a table with a column {@code k}. */
    private Join all(Table table) throws IOException {
        return Join.of(table, Table.of(Files.writeString(folder.resolve("none.csv"), "k\n")))
                .on("k")
                .kind(JoinKind.ANTI);
    }

    private XSSFWorkbook written(Join join) throws IOException {
        join.to(Output.of(path("o.xlsx"))).run();
        try (InputStream in = Files.newInputStream(folder.resolve("o.xlsx"))) {
            return new XSSFWorkbook(in);
        }
    }

    private String asCsv(Table table) throws IOException {
        all(table).to(Output.of(path("o.csv"))).run();
        return Files.readString(folder.resolve("o.csv"));
    }

    /** A column {@code v} of numbers, each after its format. */
    private Table workbook(Object... formatsAndNumbers) throws IOException {
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(folder.resolve("t.xlsx"))) {
            XSSFSheet sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("k");
            sheet.getRow(0).createCell(1).setCellValue("v");
            for (int row = 1; row <= formatsAndNumbers.length / 2; row++) {
                sheet.createRow(row).createCell(0).setCellValue(row);
                Cell cell = sheet.getRow(row).createCell(1);
                cell.setCellValue(((Number) formatsAndNumbers[2 * row - 1]).doubleValue());
                cell.setCellStyle(book.createCellStyle());
                cell.getCellStyle()
                        .setDataFormat(book.createDataFormat().getFormat((String) formatsAndNumbers[2 * row - 2]));
            }
            book.write(out);
        }
        return Table.of(path("t.xlsx"));
    }

    private static Cell cell(XSSFWorkbook book, int row) {
        return book.getSheetAt(0).getRow(row).getCell(1);
    }

    @Test
    void theHeaderIsBoldFrozenAndFiltered() throws IOException {
        XSSFSheet sheet = written(all(csv("k,v\n1,a\n2,b\n"))).getSheetAt(0);
        assertThat(sheet.getRow(0).getCell(1).getCellStyle().getFont().getBold())
                .isTrue();
        assertThat(sheet.getPaneInformation().getHorizontalSplitPosition()).isEqualTo((short) 1);
        assertThat(sheet.getCTWorksheet().getAutoFilter().getRef()).isEqualTo("A1:B3");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            19.90,               5,                     NUMERIC
            -0.50,               123456789012345,       NUMERIC
            0.000000001,         0,                     NUMERIC
            2024-02-29,          2024-03-01 09:30,      NUMERIC
            2024-02-29 09:30:05, 1900-03-01,            NUMERIC
            1,                   007,                   STRING
            1,                   1000000000000000,      STRING
            1,                   NA,                    STRING
            1,                   1e3,                   STRING
            1,                   +1,                    STRING
            1,                   -0.0,                  STRING
            1,                   .5,                    STRING
            1,                   5.,                    STRING
            1,                   1.2.3,                 STRING
            1,                   =1+1,                  STRING
            1,                   2024-02-29,            STRING
            2024-02-29,          2023-02-29,            STRING
            2024-02-29,          1900-02-28,            STRING
            2024-02-29,          2024-02-29T01:00:00Z,  STRING
            """)
    void textIsTypedOnlyIfAllOfItShowsAsSpelled(String one, String other, CellType type) throws IOException {
        XSSFWorkbook book = written(all(csv("k,v\n1," + one + "\n2," + other + "\n3,\n")));
        assertThat(List.of(cell(book, 1), cell(book, 2)))
                .extracting(Cell::getCellType)
                .containsOnly(type);
        assertThat(List.of(cell(book, 1), cell(book, 2)))
                .extracting(shown::formatCellValue)
                .containsExactly(one, other);
    }

    @Test
    void randomNumbersComeBackAsTheyWereSpelled() throws IOException {
        Random random = new Random(3);
        StringBuilder text = new StringBuilder("k,v\n");
        // Enough to pass through the temporary file.
        for (int row = 0; row < 40_000; row++) {
            long unscaled = random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(15));
            text.append(
                    row + "," + BigDecimal.valueOf(unscaled, random.nextInt(12)).toPlainString() + "\n");
        }
        all(csv(text.toString())).to(Output.of(path("o.xlsx"))).run();
        assertThat(new Tables().read(folder.resolve("o.xlsx")).column(1))
                .allMatch(value -> value.startsWith("number:"));
        assertThat(asCsv(Table.of(path("o.xlsx")))).isEqualTo(text.toString());
    }

    @Test
    void textStaysTextIfAskedOrIfThePointIsNoDecimalMark() throws IOException {
        Table table = csv("k,v\n1,1.250\n");
        assertThat(cell(written(all(table.decimalMark(','))), 1).getCellType()).isEqualTo(CellType.STRING);
        XSSFWorkbook book = written(all(table).type("v", "text").unmatched("t", Output.of(path("o.xlsx#Open"))));
        assertThat(cell(book, 1).getStringCellValue()).isEqualTo("1.250");
        assertThat(book.getSheet("Open").getRow(1).getCell(1).getStringCellValue())
                .isEqualTo("1.250");
        assertThat(cell(written(all(workbook("0.00", 5)).type("v", "text")), 1).getStringCellValue())
                .isEqualTo("5.00");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            00000,           2134,                02134
            00000,           -12.5,               -00012.5
            00000,           1234567,             1234567
            0.00,            19.9,                19.90
            0.00,            1.005,               1.005
            0.00,            0.30000000000000004, 0.30
            0.00,            1234567890120.0005,  1234567890120.0005
            0.00_ ;[Red]-0.00, -5,                -5.00
            0,               2.5,                 2.5
            0.00%,           0.5,                 0.5
            000-0000,        12,                  12
            """)
    void plainZerosPadAndNeverRound(String format, double number, String read) throws IOException {
        assertThat(asCsv(workbook(format, number))).isEqualTo("k,v\n1," + read + "\n");
    }

    @Test
    void aColumnKeepsTheFormatThatAllItsCellsHave() throws IOException {
        for (String format : List.of("00000", "\"€\"#,##0.00", "0.0%", "d mmm yyyy", "m/d/yy")) {
            Cell cell = cell(written(all(workbook(format, 2134, format, 90210))), 1);
            assertThat(cell.getNumericCellValue()).isEqualTo(2134);
            assertThat(cell.getCellStyle().getDataFormatString()).isEqualTo(format);
        }
        XSSFWorkbook mixed = written(all(workbook("\"€\"0", 1, "\"$\"0", 2)));
        assertThat(shown.formatCellValue(cell(mixed, 2))).isEqualTo("2");
    }

    @Test
    void codesWithLeadingZerosAreAllText() throws IOException {
        workbook("00000", 90210, "00000", 2134);
        assertThat(new Tables().read(folder.resolve("t.xlsx")).column(1)).containsExactly("text:90210", "text:02134");
    }
}
