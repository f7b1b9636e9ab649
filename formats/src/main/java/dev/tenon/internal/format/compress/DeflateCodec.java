package dev.tenon.internal.format.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/**
 * The zlib format, which Hadoop calls deflate. Plain zlib reads only the first of several streams, so the pieces are
 * made into one: each ends on a byte boundary and none is marked as the last.
 */
final class DeflateCodec implements Codec {
    private static final int BUFFER_BYTES = 32 << 10;
    private static final short ZLIB_HEADER = 0x789C;
    private static final short EMPTY_LAST_BLOCK = 0x0300;

    private final Adler32 checksum = new Adler32();

    @Override
    public InputStream newDecoder(InputStream source, long memoryBytes) {
        return new Decoder(source);
    }

    @Override
    public byte[] header() {
        return ByteBuffer.allocate(2).putShort(ZLIB_HEADER).array();
    }

    @Override
    public void encode(byte[] piece, int length, OutputStream out) throws IOException {
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, /* nowrap= */ true);
        try {
            OutputStream stream = new DeflaterOutputStream(out, deflater, BUFFER_BYTES, /* syncFlush= */ true);
            stream.write(piece, 0, length);
            stream.flush();
        } finally {
            deflater.end();
        }
    }

    @Override
    public void addToChecksum(byte[] piece, int length) {
        checksum.update(piece, 0, length);
    }

    @Override
    public byte[] trailer() {
        return ByteBuffer.allocate(6)
                .putShort(EMPTY_LAST_BLOCK)
                .putInt((int) checksum.getValue())
                .array();
    }

    /** The JDK's stream, carried on past the end of each zlib stream as Hadoop's is. */
    private static final class Decoder extends InflaterInputStream {
        Decoder(InputStream source) {
            super(source, new Inflater(), BUFFER_BYTES);
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            int count = super.read(into, from, length);
            while (count < 0) {
                if (!inf.finished()) {
                    throw new IOException("it needs a preset dictionary");
                }
                int unusedBytes = inf.getRemaining();
                if (unusedBytes == 0 && DecompressingStream.isAtEnd(in)) {
                    return -1;
                }
                inf.reset();
                inf.setInput(buf, len - unusedBytes, unusedBytes);
                count = super.read(into, from, length);
            }
            return count;
        }

        @Override
        public void close() throws IOException {
            inf.end();
            super.close();
        }
    }
}
