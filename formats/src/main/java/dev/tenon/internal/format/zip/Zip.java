package dev.tenon.internal.format.zip;

import dev.tenon.DataException;
import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.words.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** An open zip file. */
public final class Zip implements Closeable {
    /** Real sheets and tables shrink some five to thirty times. */
    private static final int MAX_UNPACK_RATIO = 200;

    private static final long ALWAYS_UNPACKED_BYTES = 100L << 20;
    private static final long MAX_UNPACKED_BYTES = 16L << 30;

    /** The decoders of the others would take as much memory as the file asks for. */
    private static final Set<ZipMethod> METHODS =
            Set.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    private final InputFile file;
    private final String noun;
    private final ZipFile zip;

    /** @param noun what messages call it, such as "the workbook" */
    public Zip(InputFile file, String noun, Inputs inputs) throws IOException {
        this.file = file;
        this.noun = noun;
        InputChannel channel = new InputChannel(inputs.openRandom(file), file.sizeBytes());
        try {
            zip = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException e) {
            IoErrors.closeQuietly(channel);
            throw new IOException(noun + " is cut short or damaged", e);
        }
    }

    public List<ZipArchiveEntry> entries() {
        return Collections.list(zip.getEntries());
    }

    /** Goes by the sizes that the entries claim, to which {@link #open} holds them. */
    public void refuseIfTooLarge(Collection<ZipArchiveEntry> entries, String remedy) {
        long limitBytes =
                Math.min(MAX_UNPACKED_BYTES, Math.max(ALWAYS_UNPACKED_BYTES, MAX_UNPACK_RATIO * file.sizeBytes()));
        long leftBytes = limitBytes;
        for (ZipArchiveEntry entry : entries) {
            leftBytes -= entry.getSize();
            if (leftBytes < 0) {
                String reason = noun + " unpacks to more than the limit of " + Words.bytes(limitBytes) + " ("
                        + MAX_UNPACK_RATIO + " times its size, but at least " + Words.bytes(ALWAYS_UNPACKED_BYTES)
                        + " and at most " + Words.bytes(MAX_UNPACKED_BYTES) + "). " + remedy;
                throw new DataException(file.name(), 0, reason, null);
            }
        }
    }

    /** The entry's content, held to the size and checksum that the directory gives it. */
    public InputStream open(ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException(noun + " is encrypted. Unpack it first");
        }
        ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
        if (method == null || !METHODS.contains(method)) {
            throw new IOException(noun + " is packed by a method other than Deflate or bzip2. Unpack it first");
        }
        InputStream unpacked = zip.getInputStream(entry);
        return new BulkInputStream() {
            private final CRC32 checksum = new CRC32();
            private long doneBytes;

            @Override
            protected int readSome(byte[] into, int from, int length) throws IOException {
                int count = unpacked.read(into, from, length);
                checksum.update(into, from, Math.max(0, count));
                doneBytes += Math.max(0, count);
                if (doneBytes > entry.getSize() || (count < 0 && checksum.getValue() != entry.getCrc())) {
                    throw new IOException(noun + " is damaged: " + Words.printable(entry.getName())
                            + " does not match its size or checksum");
                }
                return count;
            }

            @Override
            public void close() throws IOException {
                unpacked.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
