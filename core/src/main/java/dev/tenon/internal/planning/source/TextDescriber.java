package dev.tenon.internal.planning.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.DataException;
import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.header.Header;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.AlignedParser;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.words.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Learns a text file's encoding, dialect, header and width from its top. */
final class TextDescriber {
    private static final String EXCEL_SEPARATOR = "sep=";

    private final String file;
    private final TextHead head;
    private final @Nullable Format format;
    private final ReadOptions options;
    private final Wanted wanted;
    private final HeaderRules rules;
    private final Dialects dialects;
    private TextHead.Position start = new TextHead.Position(0, 0);

    TextDescriber(String file, TextHead head, @Nullable Format format, ReadOptions options, Wanted wanted) {
        this.file = file;
        this.head = head;
        this.format = format;
        this.options = options;
        this.wanted = wanted.given(() -> topOf(head, options));
        this.rules = new HeaderRules(file, options, this.wanted);
        this.dialects = new Dialects(options, format);
    }

    /**
     * Returns null if the file holds no value and no name.
     *
     * @param sibling the folder's first file
     * @param givenNames those of {@code --names}, even if they replace a header's
     */
    @Nullable
    TextContent describe(@Nullable TextContent sibling, @Nullable List<String> givenNames) {
        refuseUnmarkedUtf16();
        start = head.afterLines(start, options.skipLines);
        if (head.isBlankAfter(start)) {
            return null;
        }
        String delimiter = findDelimiterPastRemarks(
                sibling == null || sibling.dialect().delimiter().isEmpty()
                        ? null
                        : sibling.dialect().delimiter());
        Dialect dialect = dialects.with(delimiter);
        Header header = findHeader(dialect, dialects.isHive(delimiter), givenNames);
        if (options.names != null && sibling != null && sibling.hasHeader() != header.rowIndex() >= 0) {
            throw new DataException(
                    file,
                    0,
                    "it starts with another header than the table's first file. The files of a table need the same columns; choose them with a glob in quotes",
                    null);
        }
        TextHead.Position data = start;
        long skippedRows = start.linesAbove();
        long headerLine = 0;
        if (header.rowIndex() >= 0) {
            TextHead.Sample top = sample(dialect, HeaderRules.HEADER_ROWS);
            headerLine = top.rows().get(header.rowIndex()).line();
            refuseUnreadableHeader(top, headerLine);
            TextHead.Position above = head.afterLines(start, headerLine - 1 - start.linesAbove());
            skippedRows = above.linesAbove();
            data = head.afterRow(above, dialect);
            head.checkEncoding(start, data);
            refuseShortHeader(header, top.rows(), dialect);
            if (format == Format.ALIGNED) {
                dialect = dialect.withHeadings(AlignedParser.headingsOf(head.lineAt(above)));
            } else if (header.names().size() == 1
                    && top.rows().get(header.rowIndex()).cells().size() == 1
                    && !isDelimiterGiven()) {
                dialect = dialects.with(dialects.isHive(delimiter) ? delimiter : Candidates.NO_DELIMITER);
            }
        } else if (header.names().isEmpty()) {
            DataException fault = sample(dialect, 1).firstFault();
            if (fault != null) {
                throw fault;
            }
            if (options.fieldCount == null && head.hasEnded()) {
                return null;
            }
        }
        return new TextContent(
                columnsOf(header.names()),
                header.named(),
                skippedRows,
                settings(dialect, headerLine),
                dialect,
                head.encoding().name(),
                head.markBytes(),
                data.offset(),
                data.linesAbove() + 1,
                options.fieldCount);
    }

    /** A table with no rows, for a file that holds nothing. */
    static TextContent empty(List<String> names, @Nullable Format format, ReadOptions options) {
        String usual = format == Format.TSV ? Candidates.TAB : format == Format.HIVE ? Dialect.HIVE_DELIMITER : ",";
        Dialect dialect = new Dialects(options, format).with(Objects.requireNonNullElse(options.delimiter, usual));
        return new TextContent(columnsOf(names), /* named= */ true, 0, List.of(), dialect, UTF_8.name(), 0, 0, 1, null);
    }

    private static List<Column> columnsOf(List<String> names) {
        List<Column> columns = new ArrayList<>();
        for (String name : names) {
            columns.add(new Column(name, DataType.TEXT));
        }
        return List.copyOf(columns);
    }

    private static String topOf(TextHead head, ReadOptions options) {
        TextHead.Position top = head.afterLines(new TextHead.Position(0, 0), options.skipLines);
        return new String(head.topText(top).getBytes(StandardCharsets.ISO_8859_1), UTF_8);
    }

    private boolean isDelimiterGiven() {
        return options.delimiter != null;
    }

    private TextHead.Sample sample(Dialect dialect, int rows) {
        return head.sample(start, dialect, options.fieldCount, rows);
    }

    private Header findHeader(Dialect dialect, boolean usuallyHeaderless, @Nullable List<String> givenNames) {
        Header completed = givenNames == null || Boolean.FALSE.equals(options.header)
                ? null
                : ShortHeader.completedBy(
                        givenNames, sample(dialect, HeaderRules.HEADER_ROWS).rows());
        return completed != null
                ? completed
                : rules.decide(rows -> sample(dialect, rows).rows(), usuallyHeaderless);
    }

    private void refuseShortHeader(Header header, List<SampleRow> top, Dialect dialect) {
        int first = header.rowIndex() + 1;
        int width = header.names().size();
        boolean isMeant = options.fieldCount != null || format == Format.ALIGNED || (width == 1 && !isDelimiterGiven());
        if (!isMeant
                && first < top.size()
                && top.get(first).cells().size() == width + 1
                && top.get(first - 1).cells().size() == width) {
            List<SampleRow> rows =
                    sample(dialect, first + HeaderRules.SAMPLE_ROWS).rows();
            ShortHeader.refuse(file, header.names(), rows.subList(first, rows.size()), options.advice);
        }
    }

    /** Lines that start with {@code #} may be data, so they are passed over only if that leads to the keys. */
    private String findDelimiterPastRemarks(@Nullable String sibling) {
        String declared = takeExcelSeparator();
        String delimiter = findDelimiter(declared, sibling);
        if (!rules.searchesByKeys()
                || !("\n" + head.topText(start)).replace('\r', '\n').contains("\n#")
                || rules.rowHoldingKeys(topRows(delimiter)) >= 0) {
            return delimiter;
        }
        head.passOverRemarks(rules::mayBeHeader);
        String below = findDelimiter(declared, sibling);
        List<SampleRow> rows = topRows(below);
        if (rules.rowHoldingKeys(rows) >= 0 || rules.rowNearlyHoldingKeys(rows) >= 0) {
            return below;
        }
        head.passOverRemarks(null);
        return delimiter;
    }

    private List<SampleRow> topRows(String delimiter) {
        return sample(dialects.with(delimiter), HeaderRules.HEADER_ROWS).rows();
    }

    private String findDelimiter(@Nullable String declared, @Nullable String sibling) {
        if (options.delimiter != null) {
            return options.delimiter;
        }
        if (declared != null || format == Format.ALIGNED || format == Format.HIVE) {
            return declared != null ? declared : format == Format.HIVE ? Dialect.HIVE_DELIMITER : "";
        }
        Candidates candidates = new Candidates(head, start, dialects);
        boolean searches = rules.searchesByKeys() && options.format != Format.TSV;
        String found = searches ? DelimiterByHeader.find(file, candidates, rules, options) : null;
        if (found != null || format == Format.TSV) {
            return found != null ? found : Candidates.TAB;
        }
        // With a key missing, all that is left to do is to list the columns in the error.
        return searches && wanted.mustHoldKeys()
                ? Objects.requireNonNullElseGet(DelimiterByHeader.findNearly(candidates, rules), candidates::likeliest)
                : new DelimiterByWidths(file, candidates, options, rules).find(sibling, format == Format.CSV);
    }

    /** Passes over a first line such as {@code sep=;}, and returns the delimiter that it names. */
    private @Nullable String takeExcelSeparator() {
        String top = head.roughText(start, 1);
        String line = top.replace("\r", "").replace("\n", "");
        String bare = line.length() > 2 && line.startsWith("\"") && line.endsWith("\"")
                ? line.substring(1, line.length() - 1)
                : line;
        int length = EXCEL_SEPARATOR.length();
        if (bare.length() != length + 1
                || !bare.regionMatches(true, 0, EXCEL_SEPARATOR, 0, length)
                || Character.isLetterOrDigit(bare.charAt(length))) {
            return null;
        }
        start = head.afterLines(start, top.lines().count());
        return bare.substring(length);
    }

    /** Such text is valid UTF-8, and as names and keys ignore NUL, it would join and give garbled values. */
    private void refuseUnmarkedUtf16() {
        String top = options.encoding == null && head.markBytes() == 0 ? head.roughText(start, 2) : "";
        int firstNul = top.indexOf(0);
        if (firstNul < 0 || firstNul > 1 || top.length() < 4) {
            return;
        }
        int firstLineLength = head.roughText(start, 1).length();
        for (int at = firstNul; at < Math.min(top.length(), firstLineLength + firstNul); at += 2) {
            if (top.charAt(at) != 0) {
                return;
            }
        }
        throw nulBytes(firstNul == 0 ? "UTF-16BE" : "UTF-16LE");
    }

    private DataException nulBytes(String encoding) {
        return new DataException(
                file,
                1,
                "the text has NUL bytes. If it is UTF-16 without a byte order mark, add "
                        + options.advice.option("--encoding", encoding),
                null);
    }

    /** Without the keys to vouch for it, the first row that can be read may be data under a header that cannot. */
    private void refuseUnreadableHeader(TextHead.Sample top, long headerLine) {
        if (rules.rowHoldingKeys(top.rows()) >= 0) {
            return;
        }
        DataException fault = top.firstFault();
        if (fault != null && fault.line().orElse(0) < headerLine) {
            throw fault;
        }
        if (rules.searchesByKeys() && wanted.mustHoldKeys()) {
            head.checkEncoding(start, head.afterLines(start, headerLine - start.linesAbove()));
            if (head.roughText(start, 1).indexOf(0) >= 0) {
                throw nulBytes("UTF-16LE");
            }
        }
    }

    private List<Setting> settings(Dialect dialect, long headerLine) {
        String delimiter = switch (dialect.layout()) {
            case ALIGNED -> "aligned";
            case BLANKS -> "blanks";
            case DELIMITED -> dialect.delimiter().isEmpty() ? "none" : Words.quoted(dialect.delimiter());
        };
        boolean utf8 = head.encoding().equals(UTF_8);
        List<String> nulls = new ArrayList<>();
        for (String spelling : dialect.nulls()) {
            nulls.add(Words.quoted(spelling));
        }
        return List.of(
                new Setting(
                        "delimiter",
                        delimiter,
                        isDelimiterGiven() || (options.format != null && format != Format.CSV),
                        /* notable= */ true),
                new Setting(
                        "header",
                        headerLine > 0 ? "line " + headerLine : "none",
                        options.header != null || options.names != null,
                        /* notable= */ true),
                new Setting(
                        "encoding", head.encoding().name(), options.encoding != null && head.markBytes() == 0, !utf8),
                new Setting(
                        "quote",
                        dialect.quote() == Dialect.NONE ? "none" : "" + (char) dialect.quote(),
                        options.quote != null,
                        /* notable= */ false),
                new Setting(
                        "escape",
                        dialect.escape() == Dialect.NONE ? "a doubled quote" : "" + (char) dialect.escape(),
                        options.escape != null,
                        /* notable= */ false),
                new Setting("null", String.join(", ", nulls), !options.nulls.isEmpty(), /* notable= */ false));
    }
}
