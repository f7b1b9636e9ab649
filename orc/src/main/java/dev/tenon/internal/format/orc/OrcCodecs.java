package dev.tenon.internal.format.orc;

import static java.util.Objects.requireNonNull;

import dev.tenon.Compression;
import dev.tenon.UsageException;
import dev.tenon.internal.format.NativeCodecs;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import org.apache.orc.CompressionCodec;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcProto;
import org.apache.orc.impl.InStream;
import org.apache.orc.impl.OrcCodecPool;
import org.apache.orc.impl.ReaderImpl;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** The ways in which ORC is compressed. */
final class OrcCodecs {
    private OrcCodecs() {}

    /** Snappy unless another is asked for, since Hive 3 has no Zstandard. */
    static CompressionKind kindFor(@Nullable Compression compression) {
        return loaded(
                switch (compression == null ? Compression.SNAPPY : compression) {
                    case NONE -> CompressionKind.NONE;
                    case SNAPPY -> CompressionKind.SNAPPY;
                    case ZSTD -> CompressionKind.ZSTD;
                    case GZIP, DEFLATE -> CompressionKind.ZLIB;
                    case BZIP2, XZ ->
                        throw new UsageException("ORC is compressed with snappy, zstd, deflate or none, not "
                                + Words.option(requireNonNull(compression)));
                });
    }

    /** Give them back to {@link #release}. */
    static InStream.StreamOptions optionsOf(OrcProto.PostScript postScript) {
        CompressionKind kind =
                CompressionKind.valueOf(postScript.getCompression().name());
        if (kind == CompressionKind.BROTLI) {
            throw new Unreadable(
                    "is ORC compressed with Brotli, which tenon does not read. Write it with another codec");
        }
        return InStream.options()
                .withCodec(OrcCodecPool.getCodec(loaded(kind)))
                .withBufferSize(ReaderImpl.getCompressionBlockSize(postScript));
    }

    static void release(InStream.StreamOptions options) {
        CompressionCodec codec = options.getCodec();
        if (codec != null) {
            options.withCodec(null);
            OrcCodecPool.returnCodec(codec.getKind(), codec);
        }
    }

    /** The library has a Zstandard in Java to fall back on, but no Snappy. */
    private static CompressionKind loaded(CompressionKind kind) {
        if (kind == CompressionKind.SNAPPY) {
            try {
                Snappy.maxCompressedLength(0);
            } catch (LinkageError | SnappyError e) {
                throw NativeCodecs.unavailable("snappy", e);
            }
        }
        return kind;
    }
}
