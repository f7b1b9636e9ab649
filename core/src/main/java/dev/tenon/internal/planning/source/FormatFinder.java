package dev.tenon.internal.planning.source;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.FileType;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.Magic;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides a file's format, and refuses by name those that would be misread as text. */
final class FormatFinder {
    private FormatFinder() {}

    /** Some writers name a file after the codec inside it, as in {@code x.parquet.snappy}. */
    static InputFile asStored(InputFile file, Inputs inputs) throws IOException {
        if (file.compression() == Compression.NONE || file.isPipe()) {
            return file;
        }
        InputFile stored = file.withoutCompression();
        for (FileType type : markedIn(stored, null, inputs)) {
            if (type.format() != null && OutputFormat.isForLakes(type.format())) {
                return stored;
            }
        }
        return file;
    }

    /** Null for delimited text of which nothing more is known. */
    static @Nullable Format find(InputFile file, ReadOptions options, Inputs inputs) throws IOException {
        Format given = options.format;
        if (given == Format.KV || given == Format.TABLE) {
            throw new UsageException("--from " + Words.option(given) + ": that format is for output only");
        }
        if (given != null && !FileTypes.of(given).isText()) {
            return given;
        }
        List<FileType> marked = markedIn(file, given, inputs);
        FileType named = FileTypes.withExtension(FileNames.contentExtensionOf(file.name()));
        if (given != null) {
            if (!marked.isEmpty()) {
                throw refusal(file, marked.get(0), options);
            }
            if (named != null && named.isUnreadCompression()) {
                throw refusal(file, named, options);
            }
            return given;
        }
        if (!marked.isEmpty()) {
            return formatOf(file, named != null && marked.contains(named) ? named : marked.get(0), options);
        }
        // The content of x.gz.gz may well be text once it has been decompressed.
        return named == null || named.compression() != Compression.NONE ? null : formatOf(file, named, options);
    }

    /** The types whose magic bytes the file has, less those that the {@code given} format of text overrules. */
    private static List<FileType> markedIn(InputFile file, @Nullable Format given, Inputs inputs) throws IOException {
        byte[] head;
        try (InputStream content = inputs.peek(file)) {
            head = content.readNBytes(Magic.MAX_START_BYTES);
        }
        List<FileType> marked = new ArrayList<>();
        for (FileType type : FileTypes.all()) {
            for (Magic magic : type.magic()) {
                if ((given == null || magic.isCertain()) && magic.isIn(file, head, inputs)) {
                    marked.add(type);
                    break;
                }
            }
        }
        return marked;
    }

    private static Format formatOf(InputFile file, FileType type, ReadOptions options) {
        Format format = type.format();
        if (format == null) {
            throw refusal(file, type, options);
        }
        return format;
    }

    private static UsageException refusal(InputFile file, FileType type, ReadOptions options) {
        if (file.member() != null && type.suffix().equals(".zip")) {
            return new UsageException(file.name() + " is a zip archive inside another. Unpack the outer one first");
        }
        Format format = type.format();
        String remedy = format != null
                ? ". Read it with " + options.advice.option("--from", Words.option(format))
                : type.suffix().equals(".zip")
                        ? ", or if it is a workbook, add " + options.advice.option("--from", "xlsx")
                        : "";
        return new UsageException(file.name() + " is " + type.refusal() + remedy);
    }
}
