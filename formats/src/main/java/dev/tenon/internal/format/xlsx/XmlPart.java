package dev.tenon.internal.format.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.words.Words;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.zip.ZipException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** Walks the elements of one part. Names are taken without their namespaces, which differ in Strict workbooks. */
final class XmlPart implements Closeable {
    private final PartStream part;
    private final int rowDepth;
    private final Control control;
    private final XMLStreamReader xml;
    private int depth;
    private boolean hasEnded;

    XmlPart(PartStream part, int rowDepth, Control control) throws IOException {
        this.part = part;
        this.rowDepth = rowDepth;
        this.control = control;
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Otherwise a fault in text is thrown later, and unchecked.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try {
            xml = factory.createXMLStreamReader(part);
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    /** Moves to the next element inside the open one at depth {@code outer}, or returns false at that one's end. */
    boolean nextBelow(int outer) throws IOException {
        try {
            while (!hasEnded && depth >= outer) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    if (++depth <= rowDepth) {
                        part.beginRow();
                        control.check();
                    }
                    return true;
                }
                if (event == XMLStreamConstants.END_DOCUMENT
                        || (event == XMLStreamConstants.END_ELEMENT && --depth == 0)) {
                    hasEnded = true;
                    part.finish();
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    /** Of the current element. The root's is 1. */
    int depth() {
        return depth;
    }

    String name() {
        return xml.getLocalName();
    }

    /** Empty if the current element has none of that name. */
    String attribute(String name) {
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            if (xml.getAttributeLocalName(index).equals(name)) {
                return xml.getAttributeValue(index);
            }
        }
        return "";
    }

    boolean isSet(String attribute) {
        return isTrue(attribute(attribute));
    }

    static boolean isTrue(String text) {
        return text.equals("1") || text.equalsIgnoreCase("true");
    }

    /** A whole number that is not negative, or 0 for empty text. */
    static int count(String text) throws IOException {
        try {
            int count = text.isEmpty() ? 0 : Integer.parseInt(text.strip());
            if (count >= 0) {
                return count;
            }
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw damaged(Words.quoted(text) + " is no count");
    }

    /** Reads to the end of the current element, which holds only text. */
    String text() throws IOException {
        try {
            depth--;
            return xml.getElementText();
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    /** Reads to the end of a string that may be in runs, and leaves out its phonetic guides. */
    String richText() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int own = depth; nextBelow(own); ) {
            switch (name()) {
                case "t" -> text.append(text());
                case "rPh" -> skip();
                default -> {}
            }
        }
        return text.toString();
    }

    /** Reads to the end of the current element. */
    void skip() throws IOException {
        int own = depth;
        while (nextBelow(own)) {
            control.check();
        }
    }

    private static IOException explain(XMLStreamException fault) {
        if (fault.getCause() instanceof IOException cause && !(cause instanceof CharConversionException)) {
            return cause instanceof ZipException || cause instanceof EOFException
                    ? damaged(IoErrors.reasonOf(cause))
                    : cause;
        }
        return damaged(Words.quoted(
                String.valueOf(fault.getMessage()).lines().findFirst().orElse("")));
    }

    static IOException damaged(String detail) {
        return new IOException("the workbook is damaged: " + Words.printable(detail));
    }

    @Override
    public void close() throws IOException {
        part.close();
    }
}
