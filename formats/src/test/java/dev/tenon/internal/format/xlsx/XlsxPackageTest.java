package dev.tenon.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.internal.format.Tables;
import dev.tenon.internal.format.Tables.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks given as XML: what rarer programs write, and what is broken or too large. */
class XlsxPackageTest {
    private static final String HEADER = "<row><c t='inlineStr'><is><t>a</t></is></c></row>";

    @TempDir
    Path folder;

    private final Tables tables = new Tables();
    private String relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private String prolog = "";
    private String sharedStrings = "";
    private String styles = "";
    private String calculation = "";

    private byte[] zip(String rows) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put(
                "xl/sheet.xml",
                prolog + "<x:worksheet xmlns:x='urn:sheet' xmlns='urn:sheet'><x:sheetData>" + HEADER + rows
                        + "</x:sheetData></x:worksheet>");
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/strings.xml' ContentType="
                        + "'application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='" + relationships + "'><sheets><sheet name='s' r:id='one'/></sheets>" + calculation
                        + "</workbook>");
        parts.put(
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='one' Target='sheet.xml'/></Relationships>");
        parts.put("xl/strings.xml", "<sst>" + sharedStrings + "</sst>");
        parts.put("xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>");
        parts.put("xl/picture.png", "\u0089PNG\0\0");
        parts.put("xl/printerSettings.bin", "\0".repeat(64));
        parts.put("xl/nothing", "");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private Table read(byte[] workbook) throws IOException {
        return tables.read(Files.write(folder.resolve("t.xlsx"), workbook));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c t='inlineStr'> <is> <r> <t>a </t> </r> <r><t>&lt;b</t></r> </is> </c>  | text:a <b
            <c t='inlineStr'><is><t>東京</t><rPh><t>トウキョウ</t></rPh></is></c>     | text:東京
            <c t='s'><v>0</v></c>                                                     | text:大阪
            <c t='d'><v>2024-01-31</v></c>                                            | temporal:2024-01-31
            <c t='d'><v>2024-01-31T08:30:00.000Z</v></c>                              | temporal:2024-01-31T08:30:00
            <c><f t='shared' si='7'/><v>2.2999999999999998</v></c>                    | number:2.3
            <c><f t='array' ref='A2:A9'>B2:B9</f><v>1.2345678901234499E+17</v></c>    | number:123456789012345000
            <c><v>12345678901234567890</v></c>                                        | number:12345678901234567890
            <c t='e'><v>#N/A</v></c>                                                  | text:#N/A
            <c t='str'><v>_xD83D__xDE00__x005F_x0041_</v></c>                         | text:😀_x0041_
            """)
    void rarerSpellingsOfACell(String cell, String expected) throws IOException {
        sharedStrings = "<si><t>大阪</t><rPh><t>オオサカ</t></rPh></si>";
        Table table = read(zip("<row>" + cell + "</row>"));
        assertThat(table.column(0)).containsExactly(expected);
        assertThat(table.places()).containsExactly(2L);
    }

    @Test
    void lineEndsAreKept() throws IOException {
        assertThat(read(zip("<row><c t='str'><f>x</f><v>a&#13;&#10;<![CDATA[<😀]]></v></c></row>"))
                        .column(0))
                .containsExactly("text:a\r\n<😀");
    }

    @Test
    void aStrictWorkbookIsRead() throws IOException {
        relationships = "http://purl.oclc.org/ooxml/officeDocument/relationships";
        assertThat(read(zip("<row r='5'><c r='A5'><v>1</v></c></row>")).places())
                .containsExactly(5L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<c><v>1e999999999</v></c>", "<c t='str'><v>_xD83D_</v></c>"})
    void aCellThatCannotBeTextIsABadRow(String cell) throws IOException {
        assertThat(read(zip("<row>" + cell + "</row>")).bad())
                .singleElement()
                .asString()
                .contains("cell A2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<c t='s'><v>0</v></c>",
                "<c><v>one</v></c>",
                "<c r='ZZZZZZ2'/>",
                "<c t='what'/>",
                "<c>",
                "<c><v>&#1;</v></c>"
            })
    void aBrokenSheetIsCalledDamaged(String cell) {
        assertThatThrownBy(() -> read(zip("<row>" + cell + "</row>"))).hasMessageContaining("damaged");
    }

    @Test
    void brokenSharedTextIsCalledDamaged() {
        sharedStrings = "<si><t>a & b</t></si>";
        assertThatThrownBy(() -> read(zip(""))).isInstanceOf(IOException.class).hasMessageContaining("damaged");
    }

    @Test
    void aBrokenZipIsCalledDamaged() throws IOException {
        byte[] whole = zip("");
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2))).hasMessageContaining("cut short");
        int firstEntry = new String(whole, ISO_8859_1).indexOf("PK\1\2");
        for (int checksumOrSize : new int[] {16, 24}) {
            byte[] changed = whole.clone();
            changed[firstEntry + checksumOrSize]--;
            assertThatThrownBy(() -> read(changed)).hasMessageContaining("size or checksum");
        }
        assertThatThrownBy(() -> read("k,a".getBytes(UTF_8))).hasMessageMatching(".*--from \\S+=csv");
    }

    @Test
    void anExternalEntityIsNotFollowed() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");
        prolog = "<!DOCTYPE worksheet [<!ENTITY other SYSTEM '" + other.toUri() + "'>]>";
        assertThatThrownBy(() -> read(zip("<row><c t='str'><v>&other;</v></c></row>")))
                .hasMessageContaining("damaged")
                .hasMessageNotContaining("private");
    }

    @Test
    void limitsAreRefusals() {
        assertThatThrownBy(() -> read(zip("<row/>".repeat(18 << 20))))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("limit of 100 MiB");
        assertThatThrownBy(() -> read(zip("<row><c t='str'><v>" + "x".repeat(2 << 20) + "</v></c></row>")))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("row is longer");
    }

    @Test
    void sharedTextMayBeFarLargerThanMemory() throws IOException {
        Random random = new Random(3);
        List<String> texts = IntStream.range(0, 9_000)
                .mapToObj(text -> text + "é".repeat(text == 77 ? 40_000 : text % 50))
                .toList();
        sharedStrings =
                texts.stream().map(text -> "<si><t>" + text + "</t></si>").collect(Collectors.joining());
        List<Integer> used =
                new ArrayList<>(IntStream.range(0, texts.size()).boxed().toList());
        Collections.shuffle(used, random);
        tables.memoryBytes = 200 << 10;
        Table table = read(zip(used.stream()
                .map(text -> "<row><c t='s'><v>" + text + "</v></c></row>")
                .collect(Collectors.joining())));
        assertThat(table.column(0))
                .isEqualTo(used.stream().map(text -> "text:" + texts.get(text)).toList());
    }

    @Test
    void aPlaceholderIsNoSavedValue() throws IOException {
        String rows = """
                <row><c><f>1+1</f><v>0</v></c></row>
                <row><c><f>1+1</f><v>2</v></c></row>
                <row><c><v>0</v></c></row>
                <row><c><f t='array' ref='A5:A6'>B5:B6</f><v>0</v></c></row>
                <row><c><v>0</v></c></row>
                <row><c><v>0</v></c></row>""";
        assertThat(read(zip(rows)).column(0)).hasSize(6);
        calculation = "<calcPr fullCalcOnLoad='1'/>";
        Table table = read(zip(rows));
        assertThat(table.places()).containsExactly(3L, 4L, 7L);
        assertThat(table.bad()).hasSize(3).allMatch(reason -> reason.contains("no saved value"));
    }

    @Test
    void onlyTheCellsOwnFormatCounts() throws IOException {
        styles = """
                <numFmts><numFmt numFmtId='164' formatCode='yyyy-mm-dd'/><numFmt numFmtId='14' formatCode='0.00'/>
                <numFmt numFmtId='2' formatCode='d.m.yy'/></numFmts>
                <cellStyleXfs><xf numFmtId='22'/></cellStyleXfs>
                <cellXfs><xf numFmtId='-1'/><xf numFmtId='164'/><xf numFmtId='14'/><xf numFmtId='2'/><xf numFmtId='3'/><xf numFmtId='15'/></cellXfs>
                <dxfs><dxf><numFmt numFmtId='164' formatCode='0.0'/></dxf><dxf><numFmt numFmtId='3' formatCode='yy'/></dxf></dxfs>""";
        String rows = IntStream.range(0, 6)
                .mapToObj(style -> "<row><c s='" + style + "'><v>45352</v></c></row>")
                .collect(Collectors.joining());
        String day = "temporal:2024-03-01";
        assertThat(read(zip(rows)).column(0))
                .containsExactly("number:45352", day, "number:45352.00", day, "number:45352", day);
    }
}
