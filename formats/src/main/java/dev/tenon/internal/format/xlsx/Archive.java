package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.zip.Zip;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.FilenameUtils;

/** The zip file that holds a workbook's parts. */
final class Archive implements Closeable {
    private final InputFile file;
    private final Control control;
    private final int maxRowBytes;
    private final Zip zip;

    /** By their names in lower case, since a workbook's links may differ from them in that. */
    private final Map<String, ZipArchiveEntry> parts = new HashMap<>();

    Archive(InputFile file, Inputs inputs, int maxRowBytes) throws IOException {
        this.file = file;
        this.control = inputs.control();
        this.maxRowBytes = maxRowBytes;
        zip = new Zip(file, "the workbook", inputs);
        for (ZipArchiveEntry entry : zip.entries()) {
            parts.put(keyOf(entry.getName()), entry);
        }
    }

    /** Tells a file that is something else from a damaged workbook. */
    static void requireZip(InputFile file, Inputs inputs, Advice advice) throws IOException {
        String signature;
        try (InputStream start = inputs.peek(file)) {
            signature = HexFormat.of().formatHex(start.readNBytes(4));
        }
        if (signature.equals("d0cf11e0")) {
            throw new UsageException(file.name() + " is either encrypted or in the old .xls format, and tenon reads"
                    + " neither. Save it as .xlsx without a password");
        }
        if (!signature.equals("504b0304")) {
            throw new DataException(
                    file.name(),
                    0,
                    "it is not an xlsx workbook. If it is text, add " + advice.option("--from", "csv"),
                    null);
        }
    }

    private static String keyOf(String name) {
        return String.valueOf(FilenameUtils.normalize("/" + name.replaceFirst("^/+", ""), /* unixSeparator= */ true))
                .toLowerCase(Locale.ROOT);
    }

    void refuseIfTooLarge() {
        zip.refuseIfTooLarge(parts.values(), "Save the sheet as CSV");
    }

    boolean has(String part) {
        return parts.containsKey(keyOf(part));
    }

    /** @param rowDepth the depth of the elements, such as rows, that are each held to the limit of a row */
    XmlPart open(String part, int rowDepth) throws IOException {
        ZipArchiveEntry entry = parts.get(keyOf(part));
        if (entry == null) {
            throw XmlPart.damaged("it lacks " + Words.quoted(part));
        }
        return new XmlPart(
                new PartStream(zip.open(entry), entry.getName(), file.name(), maxRowBytes), rowDepth, control);
    }

    /**
     * A link from one part to another.
     *
     * @param type the last word of its type, in which Strict workbooks agree with others
     */
    record Link(String id, String type, String part) {}

    /** Those of the archive itself, if {@code part} is empty. */
    List<Link> linksOf(String part) throws IOException {
        String list = Entry.sibling(part, "_rels/" + Entry.nameOf(part) + ".rels");
        List<Link> links = new ArrayList<>();
        if (has(list)) {
            try (XmlPart xml = open(list, 1)) {
                while (xml.nextBelow(0)) {
                    String target = xml.attribute("Target");
                    if (target.isEmpty()) {
                        continue;
                    }
                    links.add(new Link(
                            xml.attribute("Id"),
                            Entry.nameOf(xml.attribute("Type")),
                            target.startsWith("/") ? target : Entry.sibling(part, target)));
                }
            }
        }
        return links;
    }

    /** The part that one of these links leads to by this type, or else {@code usual}. */
    static String partOf(List<Link> links, String type, String usual) {
        return links.stream()
                .filter(link -> link.type().equals(type))
                .map(Link::part)
                .findFirst()
                .orElse(usual);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
