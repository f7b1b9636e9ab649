package dev.tenon.internal.planning.planner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.FileType;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.TextStyle;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Chooses an output's format from its options, its path, and the table that it takes after. */
final class OutputFormats {
    private final WriteOptions options;
    private final Target target;
    private final Source model;
    private final String path;

    OutputFormats(Target target, Source model) {
        this.target = target;
        this.options = target.options();
        this.model = model;
        this.path = options.path == null ? "" : options.path;
    }

    /** Null if neither the user nor the path names a format. */
    private @Nullable Format named() {
        String extension = FileNames.contentExtensionOf(path);
        FileType type = FileTypes.withExtension(extension);
        if (options.format != null && (type == null || !type.isUnreadCompression())) {
            return options.format;
        }
        if (type != null && !type.isWrittenTo(extension)) {
            throw new UsageException(
                    path + ": tenon does not write ." + extension + " files. Write .parquet, .xlsx, .csv or .csv.gz");
        }
        Format byPath = FileNames.formatOf(path);
        return byPath == null && Dialect.HIVE_DELIMITER.equals(options.delimiter) ? Format.HIVE : byPath;
    }

    Format format() {
        Format named = named();
        if (named == Format.ALIGNED) {
            throw new UsageException("--to aligned: that format is for input only. Write --to table");
        }
        if (named != null) {
            return named;
        }
        if (model.format() == Format.ALIGNED) {
            return Format.TSV;
        }
        boolean inherits =
                OutputFormat.isDelimited(model.format()) || target.destination().type() == Destination.Type.FOLDER;
        return inherits ? model.format() : Format.CSV;
    }

    TextStyle style() {
        Format format = format();
        Dialect inherited = named() == null
                        && model.firstContent() instanceof TextContent text
                        && text.dialect().layout() == Dialect.Layout.DELIMITED
                ? text.dialect()
                : null;
        String delimiter = options.delimiter;
        if (delimiter == null) {
            boolean inherits = inherited != null && !inherited.delimiter().isEmpty();
            delimiter = inherits
                    ? requireNonNull(inherited).delimiter()
                    : format == Format.HIVE ? Dialect.HIVE_DELIMITER : format == Format.TSV ? "\t" : ",";
        }
        boolean unquoted = inherited != null
                ? inherited.quote() == Dialect.NONE && (inherited.escape() == Dialect.NONE || format == Format.HIVE)
                : format == Format.HIVE;
        String given = options.quote;
        int quote = (given == null ? unquoted : given.isEmpty()) ? Dialect.NONE : given == null ? '"' : given.charAt(0);
        String nullText = options.nullText != null ? options.nullText : format == Format.HIVE ? Dialect.HIVE_NULL : "";
        if (OutputFormat.isDelimited(format)) {
            refuseClashes(delimiter, quote, nullText);
        }
        int escape = options.escape == null || options.escape == quote ? Dialect.NONE : options.escape;
        if (escape != Dialect.NONE) {
            refuseEscape(escape, delimiter, nullText);
        }
        return new TextStyle(delimiter, quote, escape, nullText, options.nullText == null && format != Format.HIVE);
    }

    private static void refuseClashes(String delimiter, int quote, String nullText) {
        if (delimiter.equals(ReadOptions.BLANKS)) {
            throw new UsageException("--out-delimiter blanks is for input only. To line columns up, write --to table");
        }
        if (delimiter.indexOf(quote) >= 0) {
            throw new UsageException("the output's delimiter holds its quote. Choose another with --out-quote");
        }
        if (nullText.indexOf(quote) >= 0 || (nullText + delimiter).indexOf(delimiter) < nullText.length()) {
            throw new UsageException("the output's null, " + Words.quoted(nullText)
                    + ", would run into its delimiter or quote. Choose another with --out-null");
        }
    }

    /** An escape at the end of the null would take the delimiter after it. */
    private static void refuseEscape(int escape, String delimiter, String nullText) {
        if (delimiter.indexOf(escape) >= 0 || nullText.endsWith(Character.toString(escape))) {
            throw new UsageException(
                    "the output's escape is in its delimiter or ends its null. Choose another with --out-escape");
        }
    }

    OutputFormat complete(List<Column> columns, boolean hasNames, boolean rendered) {
        Format format = format();
        boolean header = options.header != null ? options.header : hasNames && format != Format.HIVE;
        OutputFormat complete = new OutputFormat(
                format,
                columns,
                header,
                style(),
                rendered,
                compression(format),
                options.encoding.name(),
                options.byteOrderMark);
        if (!OutputFormat.isDelimited(format)
                && (options.delimiter != null || options.quote != null || options.escape != null)) {
            throw new UsageException("--out-delimiter, --out-quote and --out-escape are for csv, tsv and hive, not for "
                    + Words.option(format));
        }
        if (!complete.isText() && (!options.encoding.equals(UTF_8) || options.byteOrderMark)) {
            throw new UsageException("--out-encoding is for text, not for " + Words.option(format));
        }
        return complete;
    }

    private @Nullable Compression compression(Format format) {
        Compression byPath = FileNames.compressionOf(path);
        Compression given = options.compression;
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (byPath != Compression.NONE && given == null && !FileTypes.of(byPath).isWrittenTo(extension)) {
            throw new UsageException(path + ": the extension of " + Words.option(byPath) + " is "
                    + FileNames.suffixOf(byPath) + ". Use that, or add --compress " + Words.option(byPath));
        }
        if (byPath != Compression.NONE && !FileTypes.of(format).isText()) {
            throw new UsageException(path + ": " + Words.option(format) + " is compressed inside, so its name takes no "
                    + FileNames.suffixOf(byPath));
        }
        if (byPath != Compression.NONE && given != null && given != byPath) {
            throw new UsageException("--compress " + Words.option(given) + " does not fit the name " + path);
        }
        if (format == Format.XLSX && given != null) {
            throw new UsageException("--compress is not for xlsx, which is compressed inside");
        }
        return byPath == Compression.NONE ? given : byPath;
    }
}
