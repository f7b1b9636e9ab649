package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every kind of file that tenon knows, each declared once. The declarations are here and not with the providers, so that
 * a file is recognised without opening their jars, and is not misread as text when its provider is missing.
 */
public final class FileTypes {
    private static final String FORMATS = "tenon-formats";
    private static final String ZIP = "PK\003\004";
    private static final String EXPORT = ", which tenon does not read. Export it to Parquet or CSV first";
    private static final String SAVE = ", which tenon does not read. Save it as .xlsx or CSV first";

    /** Of two with the same magic bytes, the earlier is meant unless the extension is the other's. */
    private static final List<FileType> ALL = List.of(
            FileType.text(Format.CSV).named("csv"),
            FileType.text(Format.TSV).named("tsv", "tab"),
            FileType.text(Format.HIVE),
            FileType.text(Format.ALIGNED).writtenAs("txt"),
            FileType.text(Format.KV).writtenAs("txt"),
            FileType.text(Format.TABLE).writtenAs("txt"),
            FileType.text(Format.JSONL).named("jsonl", "ndjson").providedBy(FORMATS),
            FileType.text(Format.JSON).named("json").providedBy(FORMATS),
            FileType.binary(Format.PARQUET)
                    .named("parquet", "parq")
                    // The Thrift field that starts every page header, or else the footer.
                    .marked(Magic.likely("PAR1\025", ""), Magic.likely("PAR1", "PAR1"))
                    .providedBy("tenon-parquet"),
            FileType.refused("a zip archive. Name the member to read after a #")
                    .named("zip")
                    .marked(Magic.certain(ZIP)),
            FileType.binary(Format.XLSX)
                    .named("xlsx")
                    .alsoReadFrom("xlsm")
                    .marked(Magic.certain(ZIP))
                    .providedBy(FORMATS),
            FileType.refused("an OpenDocument spreadsheet" + SAVE).named("ods").marked(Magic.certain(ZIP)),
            FileType.refused("an .xls or encrypted workbook" + SAVE)
                    .named("xls")
                    .marked(Magic.certain("\u00D0\u00CF\u0011\u00E0")),
            FileType.binary(Format.ORC)
                    .named("orc")
                    .marked(Magic.likely("ORC", "ORC?"))
                    .providedBy("tenon-orc"),
            FileType.binary(Format.AVRO)
                    .named("avro")
                    .marked(Magic.likely("Obj\001", ""))
                    .providedBy("tenon-avro"),
            FileType.refused("a Hadoop SequenceFile" + EXPORT).marked(Magic.certain("SEQ\006")),
            FileType.unreadCompression("LZO").named("lzo", "lzo_deflate").marked(Magic.certain("\211LZO")),
            FileType.unreadCompression("Unix compress").named("z"),
            FileType.unreadCompression("zlib").named("zlib"),
            FileType.unreadCompression("Brotli").named("br", "brotli"),
            FileType.unreadCompression("LZMA").named("lzma", "lz"),
            FileType.unreadCompression("Snappy's own framing").named("sz").marked(Magic.certain("\377\006\0\0sNaP")),
            FileType.refused("an archive. Unpack it first").named("7z", "rar", "tar", "tgz"),
            FileType.unreadCompression("LZ4").named("lz4").marked(Magic.certain("\004\"M\030")),
            FileType.compressed(Compression.GZIP)
                    .named("gz", "gzip")
                    .marked(Magic.certain("\037\u008B"))
                    .providedBy(FORMATS),
            FileType.compressed(Compression.BZIP2)
                    .named("bz2", "bzip2")
                    .marked(Magic.certain("BZh?1AY&"))
                    .providedBy(FORMATS),
            FileType.compressed(Compression.ZSTD)
                    .named("zst")
                    .alsoReadFrom("zstd")
                    .marked(Magic.certain("(\u00B5/\u00FD"))
                    .providedBy(FORMATS),
            FileType.compressed(Compression.XZ)
                    .named("xz")
                    .marked(Magic.certain("\u00FD7zXZ"))
                    .providedBy(FORMATS),
            FileType.compressed(Compression.SNAPPY).named("snappy").providedBy(FORMATS),
            FileType.compressed(Compression.DEFLATE).named("deflate").providedBy(FORMATS));

    private FileTypes() {}

    public static List<FileType> all() {
        return ALL;
    }

    public static FileType of(Format format) {
        for (FileType type : ALL) {
            if (type.format() == format) {
                return type;
            }
        }
        throw new IllegalArgumentException(format + " is not declared");
    }

    /** Not for {@link Compression#NONE}. */
    public static FileType of(Compression compression) {
        for (FileType type : ALL) {
            if (compression != Compression.NONE && type.compression() == compression) {
                return type;
            }
        }
        throw new IllegalArgumentException(compression + " is not declared");
    }

    /** Takes an extension in lower case, without its dot. */
    public static @Nullable FileType withExtension(String extension) {
        for (FileType type : ALL) {
            if (type.hasExtension(extension)) {
                return type;
            }
        }
        return null;
    }
}
