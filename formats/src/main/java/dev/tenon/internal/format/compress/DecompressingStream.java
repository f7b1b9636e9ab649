package dev.tenon.internal.format.compress;

import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.words.Words;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Runs a codec's decoder, and puts its failures in words that a user can act on. */
final class DecompressingStream extends BulkInputStream {
    private static final int BUFFER_BYTES = 128 << 10;

    private final String name;
    private final Codec codec;
    private final InputStream source;
    private final long memoryBytes;
    private @Nullable InputStream decoder;
    /** Whether the source is being read, so that a failure is the disk's or a cancellation and not the data's. */
    private boolean inSource;

    private boolean sourceEnded;
    private boolean anyDecoded;

    DecompressingStream(String name, Codec codec, InputStream source, long memoryBytes) {
        this.name = name;
        this.codec = codec;
        this.source = source;
        this.memoryBytes = memoryBytes;
    }

    /** Looks ahead in the stream that a decoder is given. */
    static boolean isAtEnd(InputStream buffered) throws IOException {
        buffered.mark(1);
        boolean atEnd = buffered.read() < 0;
        buffered.reset();
        return atEnd;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
        try {
            if (decoder == null) {
                decoder = newDecoder();
            }
            int count = decoder.read(into, from, length);
            anyDecoded |= count > 0;
            return count;
        } catch (IOException | RuntimeException e) {
            if (inSource) {
                throw e;
            }
            throw new IOException(reasonOf(e), e);
        }
    }

    private InputStream newDecoder() throws IOException {
        InputStream watched = new BulkInputStream() {
            @Override
            protected int readSome(byte[] into, int from, int length) throws IOException {
                inSource = true;
                int count = source.read(into, from, length);
                inSource = false;
                sourceEnded = count < 0;
                return count;
            }
        };
        InputStream buffered = new BufferedInputStream(watched, BUFFER_BYTES);
        if (isAtEnd(buffered)) {
            throw new EOFException();
        }
        return codec.newDecoder(buffered, memoryBytes);
    }

    private String reasonOf(Exception failure) {
        if (failure instanceof Codec.NeedsMemory) {
            return "its " + name + " data needs more than the " + Words.bytes(memoryBytes)
                    + " that a decoder may use. Raise --memory, or decompress the file first";
        }
        if (sourceEnded) {
            return "its " + name + " data ends too early, so the file is cut short or damaged";
        }
        String detail = failure instanceof IOException known ? " (" + IoErrors.reasonOf(known) + ")" : "";
        return anyDecoded
                ? "its " + name + " data is damaged" + detail
                : "it is damaged, or is not " + name + " data as its name says" + detail;
    }

    @Override
    public void close() throws IOException {
        try (source) {
            IOUtils.close(decoder);
        }
    }
}
