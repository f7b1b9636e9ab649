package dev.tenon.internal.format.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.tenon.Compression;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.BlockStream;
import dev.tenon.internal.format.NativeCodecs;
import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** Compresses and decompresses pages. */
final class PageCodecs {
    private static final int GZIP_BUFFER_BYTES = 16 << 10;
    private static final int STREAM_BUFFER_BYTES = 64 << 10;
    private static final int ZSTD_LEVEL = 3;

    private PageCodecs() {}

    static CompressionCodec codecFor(@Nullable Compression compression) {
        Compression chosen = compression == null ? Compression.SNAPPY : compression;
        return switch (chosen) {
            case NONE -> CompressionCodec.UNCOMPRESSED;
            case SNAPPY -> CompressionCodec.SNAPPY;
            case GZIP -> CompressionCodec.GZIP;
            case ZSTD -> CompressionCodec.ZSTD;
            default ->
                throw new UsageException("Parquet cannot be compressed with " + Words.option(chosen)
                        + ". Give --compress snappy, zstd, gzip or none");
        };
    }

    /** Appends a page, compressed with a codec from {@link #codecFor}. */
    static void compress(CompressionCodec codec, Block page, Block out) throws IOException {
        try {
            switch (codec) {
                case SNAPPY -> {
                    byte[] target = out.reserve(Snappy.maxCompressedLength(page.length()));
                    out.skip(Snappy.compress(page.bytes(), 0, page.length(), target, out.length()));
                }
                case ZSTD -> {
                    int room = Math.toIntExact(Zstd.compressBound(page.length()));
                    out.skip((int) Zstd.compressByteArray(
                            out.reserve(room), out.length(), room, page.bytes(), 0, page.length(), ZSTD_LEVEL));
                }
                case GZIP -> {
                    try (OutputStream gzip = new GZIPOutputStream(new BlockStream(out), GZIP_BUFFER_BYTES)) {
                        gzip.write(page.bytes(), 0, page.length());
                    }
                }
                default -> out.append(page.bytes(), 0, page.length());
            }
        } catch (LinkageError | SnappyError e) {
            throw NativeCodecs.unavailable(Words.option(codec), e);
        }
    }

    /** Decompresses a whole page of {@code length} bytes. */
    static void decompress(CompressionCodec codec, byte[] stored, int from, int storedLength, byte[] into, int length)
            throws IOException {
        try {
            if (codec == CompressionCodec.SNAPPY) {
                // The native code trusts the length that the data declares.
                Unreadable.unless(Snappy.uncompressedLength(stored, from, storedLength) == length);
                Snappy.uncompress(stored, from, storedLength, into, 0);
            } else if (codec == CompressionCodec.ZSTD) {
                Unreadable.unless(Zstd.decompressByteArray(into, 0, length, stored, from, storedLength) == length);
            } else if (codec == CompressionCodec.LZ4 && hasHadoopFrames(stored, from, storedLength, length)) {
                decompressHadoopFrames(stored, from, storedLength, into, length);
            } else if (codec == CompressionCodec.LZ4 || codec == CompressionCodec.LZ4_RAW) {
                Unreadable.unless(lz4().decompress(stored, from, storedLength, into, 0, length) == length);
            } else {
                try (InputStream page = open(codec, new ByteArrayInputStream(stored, from, storedLength))) {
                    IOUtils.readFully(page, into, 0, length);
                    // Reading to the end makes gzip check its sum.
                    Unreadable.unless(page.read() < 0);
                }
            }
        } catch (LinkageError | SnappyError e) {
            throw NativeCodecs.unavailable(Words.option(codec), e);
        }
    }

    /** The withdrawn LZ4 codec is not streamed, as its framing differs from writer to writer. */
    static boolean canStream(CompressionCodec codec) {
        return codec != CompressionCodec.LZ4;
    }

    /** Decompresses a page of {@code length} bytes into a file, which is slower but takes little memory. */
    static void decompress(CompressionCodec codec, InputStream stored, ScratchFile into, long start, int length)
            throws IOException {

        try (InputStream page = open(codec, new BufferedInputStream(stored, STREAM_BUFFER_BYTES))) {
            byte[] buffer = new byte[STREAM_BUFFER_BYTES];
            for (long done = 0; done < length; done += buffer.length) {
                int count = (int) Math.min(buffer.length, length - done);
                IOUtils.readFully(page, buffer, 0, count);
                into.write(start + done, buffer, count);
            }
            Unreadable.unless(page.read() < 0);
        }
    }

    private static InputStream open(CompressionCodec codec, InputStream stored) throws IOException {
        try {
            return switch (codec) {
                case UNCOMPRESSED -> stored;
                case SNAPPY -> throw new IllegalArgumentException("Snappy is not read as a stream");
                case GZIP -> new GZIPInputStream(stored, GZIP_BUFFER_BYTES);
                case ZSTD -> new ZstdInputStreamNoFinalizer(stored);
                case BROTLI -> new BrotliInputStream(stored);
                case LZ4, LZ4_RAW -> new BlockLZ4CompressorInputStream(stored);
                case LZO -> throw new Unreadable("is compressed with LZO, which tenon cannot read");
            };
        } catch (LinkageError e) {
            throw NativeCodecs.unavailable(Words.option(codec), e);
        }
    }

    /** A frame starts with its length and that of its first block, big-endian; a bare block starts with a literal. */
    private static boolean hasHadoopFrames(byte[] stored, int from, int storedLength, int length) {
        ByteBuffer frame = ByteBuffer.wrap(stored, from, storedLength);
        return storedLength > Long.BYTES
                && Integer.compareUnsigned(frame.getInt(), length) <= 0
                && Integer.compareUnsigned(frame.getInt(), storedLength - Long.BYTES) <= 0;
    }

    private static void decompressHadoopFrames(byte[] bytes, int from, int storedLength, byte[] into, int length)
            throws IOException {
        ByteBuffer stored = ByteBuffer.wrap(bytes, from, storedLength);
        int done = 0;
        int frameEnd = 0;
        while (done < length) {
            if (done == frameEnd) {
                frameEnd += stored.getInt();
            }
            int blockBytes = stored.getInt();
            Unreadable.unless(blockBytes > 0);
            done += lz4().decompress(bytes, stored.position(), blockBytes, into, done, length - done);
            stored.position(stored.position() + blockBytes);
        }
    }

    private static LZ4SafeDecompressor lz4() {
        return LZ4Factory.safeInstance().safeDecompressor();
    }
}
