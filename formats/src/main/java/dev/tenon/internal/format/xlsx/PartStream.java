package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** One part of a workbook, in which no row is longer than the limit. */
final class PartStream extends BulkInputStream {
    private final InputStream unpacked;
    private final String name;
    private final String fileName;
    private final int maxRowBytes;
    private long doneBytes;
    private long elementEnd;

    PartStream(InputStream unpacked, String name, String fileName, int maxRowBytes) {
        this.unpacked = unpacked;
        this.name = name;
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
                    fileName, 0, "in " + Words.printable(name) + ", " + RowScanner.tooLong(maxRowBytes), null);
        }
        int count = unpacked.read(into, from, length);
        doneBytes += Math.max(0, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        unpacked.close();
    }
}
