package dev.tenon.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.rzymek.opczip.OpcOutputStream;
import dev.tenon.internal.format.BookProvider;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Writes the zip file of a workbook, and the parts that tie its sheets together. */
final class BookWriter implements BookProvider.Book {
    static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

    private static final String PACKAGE = "http://schemas.openxmlformats.org/package/2006/";
    private static final String LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    /** Higher levels take much longer, for a file that is little smaller. */
    private static final int DEFLATE_LEVEL = 4;

    private final List<String> sheetNames;

    /** Past 4 GiB, Excel does not read the zip files of Java's own stream. */
    private final OpcOutputStream zip;

    private final CellStyles styles = new CellStyles();
    private final Map<Integer, CellRange> filters = new TreeMap<>();
    private int finishedSheets;

    /** Writes the root element of a part. */
    interface Content {
        void writeTo(Writer xml) throws IOException;
    }

    BookWriter(List<String> sheetNames, OutputStream out) {
        this.sheetNames = sheetNames;
        this.zip = new OpcOutputStream(new BufferedOutputStream(out, 64 << 10));
        zip.setLevel(DEFLATE_LEVEL);
    }

    @Override
    public TableWriter newSheet(int place, OutputFormat format, FormatProvider.Writing writing) {
        return new SheetWriter(this, place, format, writing);
    }

    CellStyles styles() {
        return styles;
    }

    void addSheet(int place, @Nullable CellRange filter, Content content) throws IOException {
        if (finishedSheets == 0) {
            // Programs that tell a file's type from its start look for these.
            addContentTypes();
            add("_rels/.rels", links(link("book", "officeDocument", "xl/workbook.xml")));
        }
        add("xl/" + partOf(place), content);
        if (filter != null) {
            filters.put(place, filter);
        }
        if (++finishedSheets == sheetNames.size()) {
            addWorkbook();
            add("xl/styles.xml", xml -> xml.write(styles.toXml()));
            zip.close();
        }
    }

    private void addContentTypes() throws IOException {
        add("[Content_Types].xml", xml -> {
            xml.write("<Types xmlns=\"" + PACKAGE + "content-types\">"
                    + "<Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                    + "<Default Extension=\"xml\" ContentType=\"application/xml\"/>");
            xml.write(typeOf("workbook.xml", "sheet.main") + typeOf("styles.xml", "styles"));
            for (int place = 0; place < sheetNames.size(); place++) {
                xml.write(typeOf(partOf(place), "worksheet"));
            }
            xml.write("</Types>");
        });
    }

    private void addWorkbook() throws IOException {
        StringBuilder sheets = new StringBuilder();
        StringBuilder links = new StringBuilder(link("styles", "styles", "styles.xml"));
        for (int place = 0; place < sheetNames.size(); place++) {
            String id = "rId" + (place + 1);
            sheets.append("<sheet name=\"" + Escapes.markup(sheetNames.get(place)) + "\" sheetId=\"" + (place + 1)
                    + "\" r:id=\"" + id + "\"/>");
            links.append(link(id, "worksheet", partOf(place)));
        }
        add(
                "xl/workbook.xml",
                xml -> xml.write("<workbook xmlns=\"" + MAIN + "\" xmlns:r=\"" + LINKS + "\">"
                        + "<bookViews><workbookView/></bookViews><sheets>" + sheets + "</sheets>" + filterNames()
                        + "</workbook>"));
        add("xl/_rels/workbook.xml.rels", links(links.toString()));
    }

    /** LibreOffice shows a filter only if the workbook also names its range. */
    private String filterNames() {
        StringBuilder names = new StringBuilder();
        filters.forEach((place, range) ->
                names.append("<definedName name=\"_xlnm._FilterDatabase\" localSheetId=\"" + place + "\" hidden=\"1\">'"
                        + Escapes.markup(sheetNames.get(place).replace("'", "''")) + "'!$A$1:$"
                        + CellRange.lettersOf(range.lastColumn()) + "$" + range.lastRow() + "</definedName>"));
        return filters.isEmpty() ? "" : "<definedNames>" + names + "</definedNames>";
    }

    private static String partOf(int place) {
        return "worksheets/sheet" + (place + 1) + ".xml";
    }

    private static String typeOf(String part, String type) {
        return "<Override PartName=\"/xl/" + part + "\" ContentType=\"" + TYPES + type + "+xml\"/>";
    }

    private static String link(String id, String type, String target) {
        return "<Relationship Id=\"" + id + "\" Type=\"" + LINKS + "/" + type + "\" Target=\"" + target + "\"/>";
    }

    private static Content links(String links) {
        return xml -> xml.write("<Relationships xmlns=\"" + PACKAGE + "relationships\">" + links + "</Relationships>");
    }

    private void add(String part, Content content) throws IOException {
        zip.putNextEntry(new ZipEntry(part));
        Writer xml = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
        xml.write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
        content.writeTo(xml);
        xml.flush();
        zip.closeEntry();
    }
}
