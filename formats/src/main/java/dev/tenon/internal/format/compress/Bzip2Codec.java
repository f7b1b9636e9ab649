package dev.tenon.internal.format.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** bzip2, with a stream for each piece. */
final class Bzip2Codec implements Codec {
    /** In hundreds of kilobytes. The usual 9 would nearly double what a thread holds. */
    private static final int BLOCK_SIZE = 5;

    @Override
    public InputStream newDecoder(InputStream source, long memoryBytes) throws IOException {
        return new BZip2CompressorInputStream(source, /* decompressConcatenated= */ true);
    }

    /** A little under a block, since runs of four equal bytes grow before they are sorted. */
    @Override
    public int pieceBytes() {
        return BLOCK_SIZE * 98_000;
    }

    @Override
    public long encoderBytes() {
        return 6 << 20;
    }

    @Override
    public void encode(byte[] piece, int length, OutputStream out) throws IOException {
        try (OutputStream stream = new BZip2CompressorOutputStream(out, BLOCK_SIZE)) {
            stream.write(piece, 0, length);
        }
    }
}
