package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.internal.words.Words;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a file's extensions say about it, in any letter case. */
public final class FileNames {
    private FileNames() {}

    public static Compression compressionOf(String path) {
        return switch (extensionOf(Entry.nameOf(path))) {
            case "gz" -> Compression.GZIP;
            case "bz2" -> Compression.BZIP2;
            case "zst" -> Compression.ZSTD;
            case "xz" -> Compression.XZ;
            case "snappy" -> Compression.SNAPPY;
            case "deflate" -> Compression.DEFLATE;
            default -> Compression.NONE;
        };
    }

    public static String suffixOf(Compression compression) {
        return switch (compression) {
            case NONE -> "";
            case GZIP -> ".gz";
            case BZIP2 -> ".bz2";
            case ZSTD -> ".zst";
            case XZ, SNAPPY, DEFLATE -> "." + Words.option(compression);
        };
    }

    /** Null if the extension, under any compression's, names no format. */
    public static @Nullable Format formatOf(String path) {
        return switch (contentExtensionOf(path)) {
            case "csv" -> Format.CSV;
            case "tsv", "tab" -> Format.TSV;
            case "jsonl", "ndjson" -> Format.JSONL;
            case "json" -> Format.JSON;
            case "parquet", "parq" -> Format.PARQUET;
            case "xlsx", "xlsm" -> Format.XLSX;
            default -> null;
        };
    }

    public static String suffixOf(Format format) {
        return switch (format) {
            case HIVE -> "";
            case ALIGNED, KV, TABLE -> ".txt";
            case CSV, TSV, JSONL, JSON, PARQUET, XLSX -> "." + Words.option(format);
        };
    }

    /** {@code csv} for {@code sales.CSV.gz}; empty if there is none. */
    public static String contentExtensionOf(String path) {
        String name = Entry.nameOf(path);
        return extensionOf(compressionOf(name) == Compression.NONE ? name : name.substring(0, name.lastIndexOf('.')));
    }

    private static String extensionOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
