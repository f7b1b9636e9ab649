package dev.tenon.internal.format.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/** xz, with a stream for each piece. */
final class XzCodec implements Codec {
    private static final int PIECE_BYTES = 1 << 20;
    /** Half a piece: the encoder holds a dozen times its dictionary. */
    private static final int DICTIONARY_BYTES = PIECE_BYTES / 2;

    @Override
    public InputStream newDecoder(InputStream source, long memoryBytes) throws IOException {
        int limitKiB = (int) Math.min(Integer.MAX_VALUE, memoryBytes >> 10);
        return new ProxyInputStream(new XZInputStream(source, limitKiB)) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw e instanceof MemoryLimitException ? new NeedsMemory() : e;
            }
        };
    }

    @Override
    public int pieceBytes() {
        return PIECE_BYTES;
    }

    @Override
    public long encoderBytes() {
        return 14L * DICTIONARY_BYTES;
    }

    @Override
    public void encode(byte[] piece, int length, OutputStream out) throws IOException {
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(DICTIONARY_BYTES);
        try (OutputStream stream = new XZOutputStream(out, options)) {
            stream.write(piece, 0, length);
        }
    }
}
