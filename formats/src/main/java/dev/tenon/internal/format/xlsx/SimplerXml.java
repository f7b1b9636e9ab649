package dev.tenon.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.aalto.stax.OutputFactoryImpl;
import dev.tenon.internal.flow.Control;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.codehaus.stax2.XMLInputFactory2;

/**
 * Rewrites a workbook or worksheet part without the valid XML that fastexcel gets wrong:
 *
 * <ul>
 *   <li>it takes indentation and phonetic guides inside an inline string for part of the text;
 *   <li>it fails on dates that are stored as ISO text, and on the namespace of Strict workbooks;
 *   <li>it keeps formulas in memory, and searches all array formulas for every cell.
 * </ul>
 */
final class SimplerXml {
    /** Stands in the place of a formula, in a cell whose text is an ISO date. */
    static final String ISO_DATE = "date";
    /** Stands for any formula whose value should be a number. */
    private static final String FORMULA = "formula";

    private static final String RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private final XMLStreamReader in;
    private final XMLStreamWriter out;
    private boolean inNumberCell;
    private boolean inText;

    private SimplerXml(XMLStreamReader in, XMLStreamWriter out) {
        this.in = in;
        this.out = out;
    }

    /** A reader that follows no entity and no document type. */
    static XMLStreamReader newReader(InputStream part) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Otherwise a fault in text is thrown later, and unchecked.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        return factory.createXMLStreamReader(part);
    }

    static boolean isStrictSheet(XMLStreamReader sheet) {
        return sheet.getAttributeValue(RELATIONSHIPS, "id") == null;
    }

    static void copy(InputStream part, OutputStream target, Control control) throws XMLStreamException {
        XMLStreamWriter writer = new OutputFactoryImpl().createXMLStreamWriter(target, UTF_8.name());
        SimplerXml copier = new SimplerXml(newReader(part), writer);
        while (copier.in.hasNext()) {
            copier.copyEvent(copier.in.next());
            control.check();
        }
        writer.flush();
    }

    private void copyEvent(int event) throws XMLStreamException {
        switch (event) {
            case XMLStreamConstants.START_ELEMENT -> startElement(in.getLocalName());
            case XMLStreamConstants.END_ELEMENT -> {
                inText = false;
                out.writeEndElement();
            }
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                if (inText) {
                    out.writeCharacters(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
                }
            }
            default -> {}
        }
    }

    private void startElement(String name) throws XMLStreamException {
        if (name.equals("rPh") || name.equals("f")) {
            skipElement();
            if (name.equals("f") && inNumberCell) {
                writeFormula(FORMULA);
            }
            return;
        }
        inText = name.equals("t") || name.equals("v");
        out.writeStartElement(name);
        boolean isIsoDate = false;
        if (name.equals("c")) {
            String type = in.getAttributeValue(null, "t");
            inNumberCell = type == null || type.equals("n");
            isIsoDate = "d".equals(type);
        }
        for (int index = 0; index < in.getAttributeCount(); index++) {
            String attribute = in.getAttributeLocalName(index);
            String value = in.getAttributeValue(index);
            if (Objects.requireNonNullElse(in.getAttributePrefix(index), "").isEmpty()) {
                out.writeAttribute(attribute, isIsoDate && attribute.equals("t") ? "str" : value);
            } else if (name.equals("sheet") && attribute.equals("id")) {
                out.writeNamespace("r", RELATIONSHIPS);
                out.writeAttribute("r", RELATIONSHIPS, attribute, value);
            }
        }
        if (isIsoDate) {
            writeFormula(ISO_DATE);
        }
    }

    private void writeFormula(String marker) throws XMLStreamException {
        out.writeStartElement("f");
        out.writeCharacters(marker);
        out.writeEndElement();
    }

    private void skipElement() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            int event = in.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            }
        }
    }
}
