package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.IOUtils;

/** One part of a workbook, held to the size and checksum that the zip directory gives it. */
final class PartStream extends BulkInputStream {
    private final InputStream unpacked;
    private final ZipArchiveEntry entry;
    private final String fileName;
    private final int maxRowBytes;
    private final CRC32 checksum = new CRC32();
    private long doneBytes;
    private long elementEnd;

    PartStream(InputStream unpacked, ZipArchiveEntry entry, String fileName, int maxRowBytes) {
        this.unpacked = unpacked;
        this.entry = entry;
        this.fileName = fileName;
        this.maxRowBytes = maxRowBytes;
        beginRow();
    }

    /** An XML parser holds a whole text or tag in memory, so only its input can stop a huge one. */
    void beginRow() {
        elementEnd = doneBytes + maxRowBytes;
    }

    /** Reads what is left, so that the checksum is compared. */
    void finish() throws IOException {
        elementEnd = Long.MAX_VALUE;
        IOUtils.consume(this);
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
        if (doneBytes > elementEnd) {
            throw new DataException(
                    fileName,
                    0,
                    "in " + Words.printable(entry.getName()) + ", " + RowScanner.tooLong(maxRowBytes),
                    null);
        }
        int count = unpacked.read(into, from, length);
        checksum.update(into, from, Math.max(0, count));
        doneBytes += Math.max(0, count);
        if (doneBytes > entry.getSize() || (count < 0 && checksum.getValue() != entry.getCrc())) {
            throw XmlPart.damaged(entry.getName() + " does not match its size or checksum");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        unpacked.close();
    }
}
