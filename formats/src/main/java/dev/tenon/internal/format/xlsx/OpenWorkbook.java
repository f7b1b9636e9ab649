package dev.tenon.internal.format.xlsx;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.words.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An open workbook: its sheets, and all that their cells refer to. */
final class OpenWorkbook implements Closeable {
    private static final String CONTENT_TYPES = "[Content_Types].xml";

    private final Archive archive;
    private final List<Sheet> sheets = new ArrayList<>();
    private final Styles styles = new Styles();
    private final SharedStrings sharedStrings;
    private boolean countsFrom1904;
    private boolean awaitsCalculation;

    /** @param part where its cells are in the archive */
    record Sheet(String name, boolean isVisible, String part) implements Serializable {}

    OpenWorkbook(InputFile file, Inputs inputs, long memoryBytes, int maxRowBytes) throws IOException {
        archive = new Archive(file, inputs, maxRowBytes);
        // The rest is for a sample of the rows.
        sharedStrings = new SharedStrings(inputs, memoryBytes / 2);
        try {
            archive.refuseIfTooLarge();
            load(file.name());
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(this);
            throw e;
        }
    }

    private void load(String fileName) throws IOException {
        String main = Archive.partOf(archive.linksOf(""), "officeDocument", "xl/workbook.xml");
        List<Archive.Link> links = archive.linksOf(main);
        if (!archive.has(main) || main.endsWith(".bin") || !loadSheets(main, links)) {
            throw new UsageException(
                    fileName + " is a zip file but no xlsx workbook, perhaps .xlsb or .ods. Save it as .xlsx");
        }
        String stylesPart = findPart(links, "styles");
        if (archive.has(stylesPart)) {
            styles.load(archive, stylesPart);
        }
        String stringsPart = findPart(links, "sharedStrings");
        if (archive.has(stringsPart)) {
            sharedStrings.load(archive, stringsPart);
        }
    }

    /** Some programs do not link to a part, and only list its type. */
    private String findPart(List<Archive.Link> links, String type) throws IOException {
        String listed = "xl/" + type + ".xml";
        if (archive.has(CONTENT_TYPES)) {
            try (XmlPart xml = archive.open(CONTENT_TYPES, 2)) {
                while (xml.nextBelow(0)) {
                    if (xml.name().equals("Override")
                            && xml.attribute("ContentType").endsWith("spreadsheetml." + type + "+xml")) {
                        listed = xml.attribute("PartName");
                    }
                }
            }
        }
        return Archive.partOf(links, type, listed);
    }

    /** Returns false if the part is some other document's. */
    private boolean loadSheets(String main, List<Archive.Link> links) throws IOException {
        Map<String, String> partOfLink = new HashMap<>();
        links.forEach(link -> partOfLink.put(link.id(), link.part()));
        try (XmlPart xml = archive.open(main, 3)) {
            if (!xml.nextBelow(0) || !xml.name().equals("workbook")) {
                return false;
            }
            while (xml.nextBelow(0)) {
                switch (xml.name()) {
                    case "workbookPr" -> countsFrom1904 |= xml.isSet("date1904");
                    case "calcPr" -> awaitsCalculation = xml.isSet("fullCalcOnLoad");
                    case "sheet" -> addSheet(xml, partOfLink);
                    default -> {}
                }
            }
        }
        return true;
    }

    private void addSheet(XmlPart xml, Map<String, String> partOfLink) throws IOException {
        // A module of old macros is listed with no link.
        if (!xml.attribute("id").isEmpty()) {
            String part = partOfLink.remove(xml.attribute("id"));
            if (part == null) {
                throw XmlPart.damaged("it lacks the sheet " + Words.quoted(xml.attribute("name")));
            }
            boolean isVisible = List.of("", "visible").contains(xml.attribute("state"));
            sheets.add(new Sheet(xml.attribute("name"), isVisible, part));
        }
    }

    List<Sheet> sheets() {
        return sheets;
    }

    SheetXml open(Sheet sheet) throws IOException {
        return new SheetXml(
                archive.open(sheet.part(), 3),
                new CellReader(sharedStrings, styles, countsFrom1904),
                awaitsCalculation);
    }

    @Override
    public void close() throws IOException {
        sharedStrings.close();
        archive.close();
    }
}
