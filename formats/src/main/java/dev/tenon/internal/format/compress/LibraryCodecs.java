package dev.tenon.internal.format.compress;

import dev.tenon.Compression;
import dev.tenon.internal.format.io.Codecs;
import dev.tenon.internal.words.Words;
import java.io.InputStream;
import java.io.OutputStream;

/** Every compression that tenon knows. A codec's library is loaded only when that codec is used. */
public final class LibraryCodecs implements Codecs {
    /** Enough for a file from {@code xz -6} or {@code zstd -19}, so that a common one is never refused. */
    private static final long LEAST_DECODER_BYTES = 9 << 20;

    @Override
    public InputStream decompress(Compression compression, InputStream source, long memoryBytes) {
        if (compression == Compression.NONE) {
            return source;
        }
        long limitBytes = Math.max(memoryBytes, LEAST_DECODER_BYTES);
        return new DecompressingStream(Words.option(compression), codecOf(compression), source, limitBytes);
    }

    @Override
    public OutputStream compress(Compression compression, OutputStream target, int threads, long memoryBytes) {
        if (compression == Compression.NONE) {
            return target;
        }
        return new CompressingStream(codecOf(compression), target, threads, memoryBytes);
    }

    private static Codec codecOf(Compression compression) {
        return switch (compression) {
            case GZIP -> new GzipCodec();
            case BZIP2 -> new Bzip2Codec();
            case ZSTD -> new ZstdCodec();
            case XZ -> new XzCodec();
            case SNAPPY -> new SnappyCodec();
            case DEFLATE -> new DeflateCodec();
            case NONE -> throw new IllegalArgumentException();
        };
    }
}
