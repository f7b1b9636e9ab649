package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;

/** The zip file that holds a workbook's parts. */
final class Archive implements Closeable {
    /** Real sheets shrink some ten to thirty times. */
    private static final int MAX_UNPACK_RATIO = 200;

    private static final long ALWAYS_UNPACKED_BYTES = 100L << 20;
    private static final long MAX_UNPACKED_BYTES = 16L << 30;

    private final InputFile file;
    private final Control control;
    private final int maxRowBytes;
    private final ZipFile zip;

    /** By their names in lower case, since a workbook's links may differ from them in that. */
    private final Map<String, ZipArchiveEntry> parts = new HashMap<>();

    Archive(InputFile file, Inputs inputs, int maxRowBytes) throws IOException {
        this.file = file;
        this.control = inputs.control();
        this.maxRowBytes = maxRowBytes;

        InputChannel channel = new InputChannel(inputs.openRandom(file), file.sizeBytes());
        try {
            zip = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException e) {
            IoErrors.closeQuietly(channel);
            throw new IOException("the workbook is cut short or damaged", e);
        }
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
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
        long limitBytes =
                Math.min(MAX_UNPACKED_BYTES, Math.max(ALWAYS_UNPACKED_BYTES, MAX_UNPACK_RATIO * file.sizeBytes()));
        long leftBytes = limitBytes;
        for (ZipArchiveEntry entry : parts.values()) {
            leftBytes -= entry.getSize();
            if (leftBytes < 0) {
                String reason = "the workbook unpacks to more than the limit of " + Words.bytes(limitBytes) + " ("
                        + MAX_UNPACK_RATIO + " times its size, but at least " + Words.bytes(ALWAYS_UNPACKED_BYTES)
                        + " and at most " + Words.bytes(MAX_UNPACKED_BYTES) + "). Save the sheet as CSV";
                throw new DataException(file.name(), 0, reason, null);
            }
        }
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
                new PartStream(zip.getInputStream(entry), entry, file.name(), maxRowBytes), rowDepth, control);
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
