package dev.tenon.internal.planning.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Decides a file's format, and refuses by name those that would be misread as text. */
final class FormatFinder {
    private static final int MAGIC_BYTES = 8;
    /** The Thrift field that starts every Parquet page header, or else the footer. */
    private static final char PARQUET_FIRST_FIELD = 0x15;

    private FormatFinder() {}

    /** Null for delimited text of which nothing more is known. */
    static @Nullable Format find(InputFile file, ReadOptions options, Inputs inputs) throws IOException {
        Format given = options.format;
        if (given == Format.KV || given == Format.TABLE) {
            throw new UsageException("--from " + Words.option(given) + ": that format is for output only");
        }
        if (given == Format.PARQUET || given == Format.XLSX) {
            return given;
        }
        String magic;
        try (InputStream content = inputs.peek(file)) {
            magic = new String(content.readNBytes(MAGIC_BYTES), StandardCharsets.ISO_8859_1);
        }
        if (given != null) {
            refuseBinary(file, magic);
            return given;
        }
        if (magic.startsWith("PAR1" + PARQUET_FIRST_FIELD)
                || (magic.startsWith("PAR1") && endsWith(file, "PAR1", 0, inputs))) {
            return Format.PARQUET;
        }
        Format named = FileNames.formatOf(file.name());
        refuseUnreadable(file, magic, inputs);
        if (named != Format.PARQUET && named != Format.XLSX) {
            refuseBinary(file, magic);
        }
        return named;
    }

    private static void refuseUnreadable(InputFile file, String magic, Inputs inputs) throws IOException {
        String extension = FileNames.contentExtensionOf(file.name());
        if (extension.equals("orc") || (magic.startsWith("ORC") && endsWith(file, "ORC", 1, inputs))) {
            throw refusal(file, "an ORC file, which tenon does not read. Export it to Parquet or CSV first");
        }
        if (extension.equals("avro") || magic.startsWith("Obj\001")) {
            throw refusal(file, "an Avro file, which tenon does not read. Export it to Parquet or CSV first");
        }
        if (extension.equals("xls") || magic.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            throw refusal(
                    file, "an .xls or encrypted workbook, which tenon does not read. Save it as .xlsx or CSV first");
        }
    }

    private static void refuseBinary(InputFile file, String magic) {
        if (magic.startsWith("PK\003\004")) {
            throw refusal(file, "a zip archive. If it is a workbook, add --from xlsx; if not, unpack it first");
        }
        boolean isBzip2 = magic.startsWith("BZh") && magic.startsWith("1AY&", 4);
        if (isBzip2
                || magic.startsWith("\037\u008B")
                || magic.startsWith("(\u00B5/\u00FD")
                || magic.startsWith("\u00FD7zXZ")) {
            throw refusal(file, "compressed. Give it the extension of its compression, or decompress it first");
        }
        if (magic.startsWith("SEQ\006")) {
            throw refusal(file, "a Hadoop SequenceFile, which tenon does not read. Export it to Parquet or CSV first");
        }
    }

    private static boolean endsWith(InputFile file, String magic, int bytesAfter, Inputs inputs) throws IOException {
        long position = file.sizeBytes() - bytesAfter - magic.length();
        if (!file.isSeekable() || position < magic.length()) {
            return false;
        }
        byte[] tail = new byte[magic.length()];
        try (RandomInput input = inputs.openRandom(file)) {
            input.readFully(position, tail, 0, tail.length);
        }
        return magic.equals(new String(tail, UTF_8));
    }

    private static UsageException refusal(InputFile file, String what) {
        return new UsageException(file.name() + " is " + what);
    }
}
