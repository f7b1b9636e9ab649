package dev.tenon.internal.format.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** gzip, with a member for each piece. */
final class GzipCodec implements Codec {
    private static final int BUFFER_BYTES = 32 << 10;

    /** The JDK's reader would stop without a word at trailing garbage, or at a pause in a pipe. */
    @Override
    public InputStream newDecoder(InputStream source, long memoryBytes) throws IOException {
        return GzipCompressorInputStream.builder()
                .setInputStream(source)
                .setDecompressConcatenated(true)
                .get();
    }

    @Override
    public void encode(byte[] piece, int length, OutputStream out) throws IOException {
        try (OutputStream member = new GZIPOutputStream(out, BUFFER_BYTES)) {
            member.write(piece, 0, length);
        }
    }
}
