package dev.tenon.internal.format.avro;

import com.github.luben.zstd.util.Native;
import dev.tenon.Compression;
import dev.tenon.internal.format.NativeCodecs;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** The ways in which Avro is compressed. */
final class AvroCodecs {
    /** The default, 6, needs 94 MiB for each worker, and gains nothing on blocks of this size. */
    private static final int XZ_LEVEL = 1;

    private AvroCodecs() {}

    static CodecFactory factoryFor(@Nullable Compression compression) {
        String name = switch (compression == null ? Compression.SNAPPY : compression) {
            case NONE -> DataFileConstants.NULL_CODEC;
            case SNAPPY -> DataFileConstants.SNAPPY_CODEC;
            case GZIP, DEFLATE -> DataFileConstants.DEFLATE_CODEC;
            case ZSTD -> DataFileConstants.ZSTANDARD_CODEC;
            case BZIP2 -> DataFileConstants.BZIP2_CODEC;
            case XZ -> DataFileConstants.XZ_CODEC;
        };
        CodecFactory usual = load(name);
        if (compression == Compression.ZSTD) {
            return CodecFactory.zstandardCodec(CodecFactory.DEFAULT_ZSTANDARD_LEVEL, /* useChecksum= */ true);
        }
        return compression == Compression.XZ ? CodecFactory.xzCodec(XZ_LEVEL) : usual;
    }

    static CodecFactory load(String name) {
        try {
            if (name.equals(DataFileConstants.SNAPPY_CODEC)) {
                Snappy.maxCompressedLength(0);
            } else if (name.equals(DataFileConstants.ZSTANDARD_CODEC)) {
                Native.load();
            }
            return CodecFactory.fromString(name);
        } catch (LinkageError | SnappyError e) {
            throw NativeCodecs.unavailable(name, e);
        } catch (RuntimeException e) {
            throw new Unreadable("is Avro compressed with " + Words.quoted(name) + ", which tenon does not read");
        }
    }
}
