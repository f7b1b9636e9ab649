package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.io.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.IOUtils;

/** One part of a workbook, held to the size and checksum that the zip directory gives it. */
final class PartStream extends BulkInputStream {
    private final InputStream unpacked;
    private final ZipArchiveEntry entry;
    private final CRC32 checksum = new CRC32();
    private long doneBytes;
    private long elementEnd = Long.MAX_VALUE;

    /** An element of the XML ran past what {@link #limitElement} allowed. */
    static final class ElementTooLong extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    PartStream(InputStream unpacked, ZipArchiveEntry entry) {
        this.unpacked = unpacked;
        this.entry = entry;
    }

    /** An XML parser holds a whole text or tag in memory, so only its input can stop a huge one. */
    void limitElement(long maxBytes) {
        elementEnd = doneBytes + maxBytes;
    }

    /** Reads what is left, so that the checksum is compared. */
    void finish() throws IOException {
        elementEnd = Long.MAX_VALUE;
        IOUtils.consume(this);
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
        if (doneBytes > elementEnd) {
            throw new ElementTooLong();
        }
        int count = unpacked.read(into, from, length);
        checksum.update(into, from, Math.max(0, count));
        doneBytes += Math.max(0, count);
        if (doneBytes > entry.getSize() || (count < 0 && checksum.getValue() != entry.getCrc())) {
            throw new ZipException(entry.getName() + " does not match its size or checksum");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        unpacked.close();
    }
}
