package dev.tenon.internal.format.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.Tables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is written is read with Apache POI, and with tenon's own reader. */
class XlsxWritingTest {
    @TempDir
    Path folder;

    private Path write(List<Column> columns, List<List<String>> rows) throws IOException {
        return Tables.write(folder.resolve("t.xlsx"), columns, rows);
    }

    private static Sheet sheetOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new XSSFWorkbook(in).getSheetAt(0);
        }
    }

    @Test
    void textStaysTheSameText() throws IOException {
        List<String> texts = Tables.awkwardTexts();
        List<List<String>> rows =
                texts.stream().map(text -> List.of("number:1", "text:" + text)).toList();
        Path file = write(Tables.mixed("k", "=a"), rows);
        Sheet sheet = sheetOf(file);
        assertThat(sheet.getRow(0).getCell(1).getStringCellValue()).isEqualTo("=a");
        for (int row = 0; row < texts.size(); row++) {
            Cell cell = sheet.getRow(row + 1).getCell(1);
            assertThat(cell.getCellType()).isEqualTo(CellType.STRING);
            assertThat(cell.getStringCellValue()).isEqualTo(texts.get(row));
        }
        assertThat(new Tables().read(file).rows()).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            number:-31001,                      number -31001.0
            number:123456789012345,             number 1.23456789012345E14
            number:0.000001,                    number 1.0E-6
            number:1000000000000000000000,      number 1.0E21
            number:1234567890123456,            text 1234567890123456
            number:0.1234567890123456,          text 0.1234567890123456
            number:1e400,                       text 1e400
            number:NaN,                         text NaN
            boolean:false,                      boolean false
            nested:[1],                         text [1]
            temporal:2024-02-29,                date 2024-02-29T00:00
            temporal:1900-03-01,                date 1900-03-01T00:00
            temporal:9999-12-31T23:59:59.999,   date 9999-12-31T23:59:59.999
            temporal:2024-02-29T00:00:00,       date 2024-02-29T00:00
            temporal:08:30:00,                  date 1899-12-31T08:30
            temporal:00:00:00,                  date 1899-12-31T00:00
            temporal:1900-02-28,                text 1900-02-28
            temporal:+10000-01-01,              text +10000-01-01
            temporal:2024-02-29T01:02:03.0004,  text 2024-02-29T01:02:03.0004
            temporal:2024-02-29T01:02:03Z,      text 2024-02-29T01:02:03Z
            """)
    void aValueKeepsItsTypeIfACellHoldsItExactly(String value, String expected) throws IOException {
        Path file = write(Tables.mixed("a", "b", "c"), List.of(List.of(value, "null:NULL", "absent:")));
        Sheet sheet = sheetOf(file);
        Cell cell = sheet.getRow(1).getCell(0);
        String found = switch (cell.getCellType()) {
            case NUMERIC ->
                DateUtil.isCellDateFormatted(cell)
                        ? "date " + cell.getLocalDateTimeCellValue()
                        : "number " + cell.getNumericCellValue();
            case BOOLEAN -> "boolean " + cell.getBooleanCellValue();
            default -> "text " + cell.getStringCellValue();
        };
        assertThat(found).isEqualTo(expected);
        assertThat(sheet.getRow(1).getPhysicalNumberOfCells()).isEqualTo(1);
        assertThat(Tables.valueOf(new Tables().read(file).column(0).get(0)).text())
                .isEqualTo(Tables.valueOf(value).text());
    }

    @Test
    void aColumnOfDoublesStaysNumbers() throws IOException {
        Sheet sheet = sheetOf(write(
                List.of(new Column("x", DataType.of(DataType.Base.DOUBLE))),
                List.of(List.of("number:0.30000000000000004"), List.of("number:9007199254740993"))));
        assertThat(sheet.getRow(1).getCell(0).getNumericCellValue()).isEqualTo(0.1 + 0.2);
        assertThat(sheet.getRow(2).getCell(0).getStringCellValue()).isEqualTo("9007199254740993");
    }

    @Test
    void aNumberKeepsItsDecimalsButNotItsExponent() throws IOException {
        Path file = write(
                Tables.mixed("a", "b", "c"), List.of(List.of("number:0e99999999999", "number:2.50", "number:2e23")));
        assertThat(new Tables().read(file).rows())
                .containsExactly(List.of("number:0", "number:2.50", "number:2" + "0".repeat(23)));
    }

    @Test
    void noRowsLeavesTheHeader() throws IOException {
        assertThat(new Tables().read(write(Tables.mixed("k", "a"), List.of())).names())
                .containsExactly("k", "a");
    }

    @Test
    void whatASheetCannotHoldIsAnError() throws IOException {
        List<Column> one = Tables.mixed("a");
        assertThat(write(one, List.of(List.of("text:" + "x".repeat(32_767))))).isNotEmptyFile();
        assertThatThrownBy(() -> write(one, List.of(List.of("text:" + "x".repeat(32_768)))))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("row 2", "\"a\"", "32,767");
        assertThat(write(one, Collections.nCopies(1_048_575, List.of("null:")))).isNotEmptyFile();
        assertThatThrownBy(() -> write(one, Collections.nCopies(1_048_576, List.of("null:"))))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("1,048,576");
        assertThatThrownBy(() -> write(Collections.nCopies(16_385, one.get(0)), List.of()))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("16,384");
    }
}
