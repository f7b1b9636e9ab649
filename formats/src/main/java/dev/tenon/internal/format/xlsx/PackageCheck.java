package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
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
    private static final int ZIP_ENTRY_BYTES = 1 << 10;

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
            PartScan scan = new PartScan(part, xml, reading, this::hold);
            scan.run();
            if (scan.needsSimplifying) {
                partsToSimplify.add(name);
            }
            declaresSharedStrings |= scan.declaresSharedStrings;
            sharedStrings += scan.sharedStrings;
            highestSharedString = Math.max(highestSharedString, scan.highestSharedString);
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
}
