package dev.tenon.internal.formats.xlsx;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.io.InputFile;
import dev.tenon.internal.text.RowScanner;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads through a workbook before fastexcel does, which checks no checksum and limits nothing. It refuses what is
 * damaged or too large, and finds the parts that need {@link SimplerXml}.
 */
final class PackageCheck {
    /** Real sheets shrink some ten to thirty times. */
    private static final int MAX_UNPACK_RATIO = 200;

    private static final long ALWAYS_UNPACKED_BYTES = 100L << 20;
    private static final long MAX_UNPACKED_BYTES = 16L << 30;
    /** About what the heap spends on a string in a list, beside its characters. */
    private static final int ITEM_BYTES = 52;

    private static final int ZIP_ENTRY_BYTES = 1 << 10;
    /** The last column is XFD. */
    private static final int MAX_COLUMN_LETTERS = 3;

    private static final Set<String> ROOTS_THAT_ARE_READ =
            Set.of("Types", "Relationships", "workbook", "worksheet", "sst", "styleSheet");

    private final InputFile file;
    private final FormatProvider.Reading reading;
    private final Set<String> roots = new HashSet<>();
    private final Set<String> partsToSimplify = new HashSet<>();
    /** What fastexcel will keep in memory. */
    private long heldBytes;

    private boolean declaresSharedStrings;
    private long sharedStrings;
    private long highestSharedString = -1;

    PackageCheck(InputFile file, FormatProvider.Reading reading) {
        this.file = file;
        this.reading = reading;
    }

    Set<String> partsToSimplify() {
        return partsToSimplify;
    }

    boolean hasStyles() {
        return roots.contains("styleSheet");
    }

    void run(ZipFile zip) throws IOException {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        refuseIfTooLarge(entries);
        hold((long) ZIP_ENTRY_BYTES * entries.size());
        for (ZipArchiveEntry entry : entries) {
            try (PartStream part = new PartStream(zip.getInputStream(entry), entry)) {
                checkPart(part, entry.getName());
                part.finish();
            } catch (PartStream.ElementTooLong e) {
                throw refusal(
                        "in " + Words.printable(entry.getName()) + ", " + RowScanner.tooLong(reading.maxRowBytes()));
            } catch (XMLStreamException | IOException | NumberFormatException e) {
                throw WorkbookFile.damaged(e);
            }
        }
        if (!roots.contains("workbook")) {
            throw new UsageException(
                    file.name() + " is a zip file but no xlsx workbook, perhaps .xlsb or .ods. Save it as .xlsx");
        }
        if (highestSharedString >= (declaresSharedStrings ? sharedStrings : 0)) {
            throw refusal("the workbook is damaged: a cell refers to text that is not in it");
        }
    }

    private void refuseIfTooLarge(List<ZipArchiveEntry> entries) {
        long limitBytes =
                Math.min(MAX_UNPACKED_BYTES, Math.max(ALWAYS_UNPACKED_BYTES, MAX_UNPACK_RATIO * file.sizeBytes()));
        long leftBytes = limitBytes;
        for (ZipArchiveEntry entry : entries) {
            leftBytes -= entry.getSize();
            if (leftBytes < 0) {
                throw refusal("the workbook unpacks to more than the limit of " + Words.bytes(limitBytes) + " ("
                        + MAX_UNPACK_RATIO + " times its size, but at least " + Words.bytes(ALWAYS_UNPACKED_BYTES)
                        + " and at most " + Words.bytes(MAX_UNPACKED_BYTES) + "). Save the sheet as CSV");
            }
        }
    }

    private void checkPart(PartStream part, String name) throws XMLStreamException {
        part.limitElement(reading.maxRowBytes());
        XMLStreamReader xml = readerAtRoot(part);
        if (xml != null && ROOTS_THAT_ARE_READ.contains(xml.getLocalName())) {
            roots.add(xml.getLocalName());
            new PartCheck(part, name, xml).run();
        }
    }

    /** Null for a picture or the like. Names do not tell: a workbook may call its parts anything. */
    private static @Nullable XMLStreamReader readerAtRoot(PartStream part) {
        try {
            XMLStreamReader xml = SimplerXml.newReader(part);
            while (!xml.isStartElement()) {
                xml.next();
            }
            return xml;
        } catch (XMLStreamException | NoSuchElementException e) {
            return null;
        }
    }

    private void hold(long bytes) {
        heldBytes += bytes;
        if (heldBytes > reading.memoryBytes()) {
            throw refusal(
                    "the workbook's shared text and styles need more than the " + Words.bytes(reading.memoryBytes())
                            + " that a reader may use. Raise --memory, or save the sheet as CSV");
        }
    }

    private DataException refusal(String reason) {
        return new DataException(file.name(), 0, reason, null);
    }

    private final class PartCheck {
        private final PartStream part;
        private final String name;
        private final XMLStreamReader xml;
        private final boolean isSheet;
        private final boolean isSharedStrings;
        private int depth = 1;
        private boolean inCell;
        private boolean inSharedCell;
        private boolean inInlineString;
        private boolean inText;

        PartCheck(PartStream part, String name, XMLStreamReader xml) {
            this.part = part;
            this.name = name;
            this.xml = xml;
            isSheet = xml.getLocalName().equals("worksheet");
            isSharedStrings = xml.getLocalName().equals("sst");
        }

        void run() throws XMLStreamException {
            while (depth > 0) {
                switch (xml.next()) {
                    case XMLStreamConstants.START_ELEMENT -> startElement(xml.getLocalName());
                    case XMLStreamConstants.END_ELEMENT -> endElement(xml.getLocalName());
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text();
                    default -> {}
                }
            }
        }

        private void startElement(String element) throws XMLStreamException {
            depth++;
            // A shared string is a child of the root, and a row is a grandchild.
            if (depth <= (isSharedStrings ? 2 : 3)) {
                part.limitElement(reading.maxRowBytes());
                reading.inputs().control().check();
            }
            inText = element.equals("t");
            if (isSheet) {
                startInSheet(element);
                return;
            }
            switch (element) {
                case "si" -> {
                    sharedStrings++;
                    hold(ITEM_BYTES);
                }
                case "xf", "numFmt", "Relationship" -> hold(2 * ITEM_BYTES);
                case "sheet" -> simplifyIf(SimplerXml.isStrictSheet(xml));
                case "Override" ->
                    declaresSharedStrings |= String.valueOf(xml.getAttributeValue(null, "ContentType"))
                            .endsWith("spreadsheetml.sharedStrings+xml");
                default -> {}
            }
        }

        private void startInSheet(String element) throws XMLStreamException {
            switch (element) {
                case "c" -> startCell();
                case "is" -> inInlineString = true;
                case "f", "rPh" -> simplifyIf(inCell);
                case "v" -> {
                    if (inSharedCell) {
                        String index = xml.getElementText();
                        depth--;
                        highestSharedString =
                                Math.max(highestSharedString, index.isEmpty() ? -1 : Integer.parseInt(index));
                    }
                }
                default -> {}
            }
        }

        private void startCell() throws XMLStreamException {
            String type = xml.getAttributeValue(null, "t");
            inCell = true;
            inSharedCell = "s".equals(type);
            simplifyIf("d".equals(type));
            // fastexcel makes a list that reaches to a cell's column.
            String address = xml.getAttributeValue(null, "r");
            if (address != null
                    && address.length() > MAX_COLUMN_LETTERS
                    && Character.isLetter(address.charAt(MAX_COLUMN_LETTERS))) {
                throw new XMLStreamException("a cell lies past the last column");
            }
        }

        private void endElement(String element) {
            depth--;
            inText = false;
            inInlineString &= !element.equals("is");
            inCell &= !element.equals("c");
        }

        private void text() {
            simplifyIf(inInlineString && !inText);
            if (isSharedStrings && inText) {
                String text = xml.getText();
                boolean isCompact = text.chars().allMatch(character -> character <= 0xFF);
                hold((isCompact ? 1L : 2L) * text.length());
            }
        }

        private void simplifyIf(boolean needed) {
            if (needed) {
                partsToSimplify.add(name);
            }
        }
    }
}
