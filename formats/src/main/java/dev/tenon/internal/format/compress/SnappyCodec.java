package dev.tenon.internal.format.compress;

import dev.tenon.internal.format.NativeCodecs;
import dev.tenon.internal.format.io.BulkInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;
import org.xerial.snappy.SnappyHadoopCompatibleOutputStream;

/**
 * Snappy in Hadoop's framing. A block is its plain length and then chunks, each a compressed length and raw Snappy.
 * Lengths are big-endian ints. There is no checksum and no end mark.
 */
final class SnappyCodec implements Codec {
    /** Hadoop reads a chunk into a buffer of 256 KiB, which must hold it even if it did not compress. */
    private static final int BLOCK_BYTES = 128 << 10;

    SnappyCodec() {
        try {
            Snappy.maxCompressedLength(0);
        } catch (LinkageError | SnappyError e) {
            throw NativeCodecs.unavailable("snappy", e);
        }
    }

    @Override
    public InputStream newDecoder(InputStream source, long memoryBytes) {
        return new Decoder(new DataInputStream(source), memoryBytes / 2);
    }

    @Override
    public void encode(byte[] piece, int length, OutputStream out) throws IOException {
        if (length == 0) {
            // An empty block, since a file of no bytes looks like a failed export.
            out.write(new byte[Integer.BYTES]);
        }
        try (OutputStream blocks = new SnappyHadoopCompatibleOutputStream(out, BLOCK_BYTES)) {
            blocks.write(piece, 0, length);
        }
    }

    /** The Snappy library writes this framing, but does not read it. */
    private static final class Decoder extends BulkInputStream {
        private final DataInputStream source;
        private final long maxChunkBytes;
        private byte[] chunk = new byte[0];
        private byte[] plain = new byte[0];
        private int plainBytes;
        private int delivered;
        private int leftInBlock;

        Decoder(DataInputStream source, long maxChunkBytes) {
            this.source = source;
            this.maxChunkBytes = maxChunkBytes;
        }

        @Override
        protected int readSome(byte[] into, int from, int length) throws IOException {
            while (delivered == plainBytes) {
                if (leftInBlock > 0) {
                    readChunk();
                } else if (DecompressingStream.isAtEnd(source)) {
                    return -1;
                } else {
                    leftInBlock = source.readInt();
                    requireFraming(leftInBlock >= 0);
                }
            }
            int count = Math.min(length, plainBytes - delivered);
            System.arraycopy(plain, delivered, into, from, count);
            delivered += count;
            return count;
        }

        private void readChunk() throws IOException {
            int chunkBytes = source.readInt();
            requireFraming(chunkBytes > 0 && chunkBytes <= 32 + leftInBlock + leftInBlock / 6L);
            chunk = withRoom(chunk, chunkBytes);
            source.readFully(chunk, 0, chunkBytes);
            // The native decoder trusts the array to hold this much.
            int declaredBytes = Snappy.uncompressedLength(chunk, 0, chunkBytes);
            requireFraming(declaredBytes >= 0 && declaredBytes <= leftInBlock);
            plain = withRoom(plain, declaredBytes);
            plainBytes = Snappy.uncompress(chunk, 0, chunkBytes, plain, 0);
            delivered = 0;
            leftInBlock -= plainBytes;
        }

        private byte[] withRoom(byte[] buffer, int length) throws IOException {
            // No writer makes a chunk of this size, so these bytes are not a length.
            requireFraming(length < 1 << 28);
            if (length > maxChunkBytes) {
                throw new NeedsMemory();
            }
            return length <= buffer.length ? buffer : new byte[length];
        }

        private static void requireFraming(boolean holds) throws IOException {
            if (!holds) {
                throw new IOException("not Hadoop's framing");
            }
        }
    }
}
