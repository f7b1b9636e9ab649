package dev.tenon.internal.planning.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.TextStreams;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.Lines;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.format.text.Utf8Check;
import dev.tenon.internal.words.Advice;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** The top of a text file as UTF-8, read only as far as the questions about it need. */
final class TextHead implements Closeable {
    private static final int FIRST_READ_BYTES = 16 << 10;
    /** Rows past this much text are not sampled, so that the result does not depend on the memory. */
    private static final int MAX_SAMPLE_BYTES = 4 << 20;

    /** Nor are those past this many cells, each of which is an object. */
    private static final int MAX_SAMPLE_CELLS = 100_000;

    private static final int LEAST_SAMPLE_ROWS = 3;

    private final String file;
    private final InputStream stream;
    private final Charset encoding;
    private final Advice advice;
    private final int markBytes;
    private final int maxRowBytes;
    private final Block text = new Block();
    private boolean ended;
    private final int comment;
    private @Nullable Predicate<List<String>> headerBelowRemarks;

    /**
     * The rows that a dialect finds.
     *
     * @param malformedRows how many it could not read
     * @param firstFault the first of those
     */
    record Sample(
            List<SampleRow> rows,
            int malformedRows,
            @Nullable DataException firstFault) {
        boolean startsWithFault() {
            return firstFault != null
                    && (rows.isEmpty()
                            || firstFault.line().orElse(0) < rows.get(0).line());
        }
    }

    /** A place between two rows. */
    record Position(int offset, long linesAbove) {}

    TextHead(InputFile input, ReadOptions options, Inputs inputs, int maxRowBytes) throws IOException {
        ByteOrderMark mark = TextStreams.markOf(inputs.peek(input));
        this.file = input.name();
        this.maxRowBytes = maxRowBytes;
        this.markBytes = mark == null ? 0 : mark.length();
        this.encoding = mark != null
                ? Charset.forName(mark.getCharsetName())
                : options.encoding != null ? options.encoding : UTF_8;
        this.advice = options.advice;
        this.comment = options.comment == null ? '#' : options.comment;
        this.stream = TextStreams.asUtf8(inputs.peek(input), markBytes, encoding);
    }

    Charset encoding() {
        return encoding;
    }

    int markBytes() {
        return markBytes;
    }

    /** Reads more, and returns false if there is no more to read within the limit. */
    private boolean grow(int limitBytes) {
        if (ended || text.length() > limitBytes) {
            return false;
        }
        int wanted = Math.min(Math.max(FIRST_READ_BYTES, text.length() * 2), limitBytes + 2 - text.length());
        try {
            int count = stream.readNBytes(text.reserve(wanted), text.length(), wanted);
            text.skip(count);
            ended = count < wanted;
            return true;
        } catch (IOException e) {
            throw IoErrors.reading(file, e);
        }
    }

    /** Where the text ends for a scanner, which must not be given the CR of a CRLF without its LF. */
    private int end() {
        return !ended && text.length() > 0 && text.bytes()[text.length() - 1] == '\r'
                ? text.length() - 1
                : text.length();
    }

    /** The place after so many more physical lines, or the end of the file. */
    Position afterLines(Position start, long lines) {
        int offset = start.offset;
        long passed = 0;
        while (passed < lines) {
            int lineEnd = Lines.endOf(text.bytes(), offset, end());
            if (lineEnd < end() || (ended && offset < end())) {
                offset = Lines.after(text.bytes(), lineEnd, end());
                passed++;
            } else if (ended) {
                break;
            } else if (!grow(maxRowBytes)) {
                throw tooLong(start.linesAbove + passed + 1);
            }
        }
        return new Position(offset, start.linesAbove + passed);
    }

    /** The line at a place, without its end. */
    String lineAt(Position start) {
        afterLines(start, 1);
        int lineEnd = Lines.endOf(text.bytes(), start.offset, end());
        return new String(text.bytes(), start.offset, lineEnd - start.offset, UTF_8);
    }

    /** The place after the row that starts at {@code start}. */
    Position afterRow(Position start, Dialect dialect) {
        RowScanner scanner = new RowScanner(dialect);
        scanner.reset(text.bytes(), start.offset, end(), ended);
        scanner.next();
        return new Position(scanner.position(), start.linesAbove + scanner.linesRead());
    }

    /** The text of so many lines, as one character for each byte: for finding which ASCII delimiters occur at all. */
    String roughText(Position start, int lines) {
        return roughText(start, lines, Dialect.NONE);
    }

    /** The same for all the lines in which the header may be. Comments do not count. */
    String topText(Position start) {
        return roughText(start, HeaderRules.HEADER_ROWS, comment);
    }

    /** From now on, samples leave out the lines that start with {@code #} above the first row that passes the test. */
    void passOverRemarks(@Nullable Predicate<List<String>> isHeader) {
        headerBelowRemarks = isHeader;
    }

    private String roughText(Position start, int lines, int uncounted) {
        int offset = start.offset;
        for (int line = 0; line < lines; ) {
            int lineEnd = Lines.endOf(text.bytes(), offset, end());
            if (lineEnd < end()) {
                line += lineEnd > offset && text.bytes()[offset] != uncounted ? 1 : 0;
                offset = lineEnd + 1;
            } else if (!grow(line == 0 ? maxRowBytes : MAX_SAMPLE_BYTES)) {
                offset = lineEnd;
                break;
            }
        }
        return new String(text.bytes(), start.offset, offset - start.offset, StandardCharsets.ISO_8859_1);
    }

    /** The first rows after {@code start} that are not empty and that the field count keeps. */
    Sample sample(Position start, Dialect dialect, @Nullable FieldCount fieldCount, int wantedRows) {
        RowScanner scanner = new RowScanner(dialect);
        List<SampleRow> rows = new ArrayList<>();
        int malformedRows = 0;
        int cells = 0;
        Predicate<List<String>> isHeader = headerBelowRemarks;
        DataException firstFault = null;
        long linesAbove = start.linesAbove;
        scanner.reset(text.bytes(), start.offset, end(), ended);
        while (rows.size() + malformedRows < wantedRows
                && (cells < MAX_SAMPLE_CELLS || rows.size() < LEAST_SAMPLE_ROWS)) {
            RowScanner.Found found = scanner.next();
            long line = linesAbove + scanner.rowLine() + 1;
            if (isHeader != null && found != RowScanner.Found.NOTHING) {
                if (found == RowScanner.Found.ROW && isHeader.test(cellsOf(scanner))) {
                    isHeader = null;
                } else if (text.bytes()[scanner.rowStart()] == '#') {
                    continue;
                }
            }
            if (found == RowScanner.Found.MALFORMED) {
                malformedRows++;
                firstFault = firstFault != null ? firstFault : new DataException(file, line, scanner.fault(), null);
            } else if (found == RowScanner.Found.ROW) {
                if (!scanner.isEmptyRow() && (fieldCount == null || fieldCount.keeps(scanner.count()))) {
                    rows.add(new SampleRow(line, cellsOf(scanner)));
                    cells += scanner.count();
                }
            } else if (grow(rows.isEmpty() ? maxRowBytes : MAX_SAMPLE_BYTES)) {
                linesAbove += scanner.linesRead();
                scanner.reset(text.bytes(), scanner.position(), end(), ended);
            } else {
                if (!ended
                        && rows.isEmpty()
                        && firstFault == null
                        && scanner.linesRead() + linesAbove == start.linesAbove) {
                    firstFault = tooLong(line);
                }
                break;
            }
        }
        return new Sample(rows, malformedRows, firstFault);
    }

    private static List<String> cellsOf(RowScanner row) {
        List<String> cells = new ArrayList<>(row.count());
        Value value = new Value();
        for (int field = 0; field < row.count(); field++) {
            row.read(field, value);
            cells.add(value.kind() == Kind.QUOTED ? value.text() : value.text().strip());
        }
        return cells;
    }

    /** Whether the file ends with nothing but blanks after {@code start}. */
    boolean isBlankAfter(Position start) {
        for (int at = start.offset; at < text.length() || grow(MAX_SAMPLE_BYTES); ) {
            if (at < text.length() && " \t\r\n".indexOf(text.bytes()[at++]) < 0) {
                return false;
            }
        }
        return ended;
    }

    /** Whether all of the file has been read. */
    boolean hasEnded() {
        return ended;
    }

    /** Throws if the text between two places is not valid in its encoding. */
    void checkEncoding(Position start, Position limit) {
        int invalid = new Utf8Check().firstInvalid(text.bytes(), start.offset, limit.offset);
        if (invalid < limit.offset) {
            throw new DataException(
                    file, Lines.countEnds(text.bytes(), 0, invalid) + 1L, advice.invalidBytes(encoding.name()), null);
        }
    }

    private DataException tooLong(long line) {
        return new DataException(file, line, RowScanner.tooLong(maxRowBytes), null);
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
