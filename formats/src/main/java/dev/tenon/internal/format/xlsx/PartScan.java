package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.FormatProvider;
import java.util.function.LongConsumer;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the XML of one part for a {@link PackageCheck}: what fastexcel would keep of it, and would get wrong. */
final class PartScan {
    /** About what the heap spends on a string in a list, beside its characters. */
    private static final int ITEM_BYTES = 52;
    /** The last column is XFD. */
    private static final int MAX_COLUMN_LETTERS = 3;

    boolean needsSimplifying;
    boolean declaresSharedStrings;
    long sharedStrings;
    long highestSharedString = -1;

    private final PartStream part;
    private final XMLStreamReader xml;
    private final FormatProvider.Reading reading;
    private final LongConsumer hold;
    private final boolean isSheet;
    private final boolean isSharedStrings;
    private int depth = 1;
    private boolean inCell;
    private boolean inSharedCell;
    private boolean inInlineString;
    private boolean inText;

    /** Takes a reader at the root element. {@code hold} is told the bytes of all that fastexcel will keep. */
    PartScan(PartStream part, XMLStreamReader xml, FormatProvider.Reading reading, LongConsumer hold) {
        this.part = part;
        this.xml = xml;
        this.reading = reading;
        this.hold = hold;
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
                hold.accept(ITEM_BYTES);
            }
            case "xf", "numFmt", "Relationship" -> hold.accept(2 * ITEM_BYTES);
            case "sheet" -> needsSimplifying |= SimplerXml.isStrictSheet(xml);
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
            case "f", "rPh" -> needsSimplifying |= inCell;
            case "v" -> {
                if (inSharedCell) {
                    String index = xml.getElementText();
                    depth--;
                    highestSharedString = Math.max(highestSharedString, index.isEmpty() ? -1 : Integer.parseInt(index));
                }
            }
            default -> {}
        }
    }

    private void startCell() throws XMLStreamException {
        String type = xml.getAttributeValue(null, "t");
        inCell = true;
        inSharedCell = "s".equals(type);
        needsSimplifying |= "d".equals(type);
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
        needsSimplifying |= inInlineString && !inText;
        if (isSharedStrings && inText) {
            String text = xml.getText();
            boolean isCompact = text.chars().allMatch(character -> character <= 0xFF);
            hold.accept((isCompact ? 1L : 2L) * text.length());
        }
    }
}
