package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.text.Utf8Check;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** JSON Lines. Each line is parsed apart, so a bad one costs only itself. At the end, its place is the last line. */
final class LineRecords implements RecordReader {
    private static final int READ_BYTES = 64 << 10;
    /** A parser remembers every key that it has met, nested ones too, so it is replaced now and then. */
    private static final int BYTES_PER_PARSER = 1 << 20;

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    private final InputStream text;
    private final Layout layout;
    private final ObjectFields fields;
    private final Utf8Check utf8 = new Utf8Check();
    private final Block buffer = new Block(2 * READ_BYTES);
    private boolean textEnded;
    private boolean afterCarriageReturn;
    private int nextLineStart;
    private int lineStart;
    private int lineEnd;
    private boolean lineIsAscii;
    private long line;
    private long blankLines;

    private @Nullable JsonParser parser;
    private long parserBytes;
    private int unparsedFrom;

    LineRecords(InputStream text, Layout layout, long linesBefore, ObjectFields fields) {
        this.text = text;
        this.layout = layout;
        this.fields = fields;
        this.line = linesBefore;
    }

    @Override
    public @Nullable Fields next() throws IOException {
        while (nextLine()) {
            trimLine();
            if (lineStart == lineEnd) {
                blankLines++;
                continue;
            }
            int knownColumns = fields.count();
            try {
                parseLine();
                return fields;
            } catch (BadRowException e) {
                fields.keepColumns(knownColumns);
                closeParser();
                throw e;
            }
        }
        return null;
    }

    private void parseLine() throws IOException {
        if (!lineIsAscii && utf8.firstInvalid(buffer.bytes(), lineStart, lineEnd) < lineEnd) {
            throw new BadRowException(layout.advice().invalidBytes(layout.encoding()));
        }
        if (buffer.bytes()[lineStart] != '{') {
            throw ObjectFields.notAnObject();
        }
        JsonParser lineParser = parserAtLine();
        try {
            lineParser.nextToken();
            fields.parse(lineParser, line);
        } catch (JsonProcessingException e) {
            throw new BadRowException(Jackson.reasonOf(e, line));
        }
        if (lineParser.currentLocation().getByteOffset() < parserBytes) {
            throw new BadRowException("the line goes on after its JSON object ends");
        }
    }

    /** One parser serves many lines, which is much faster. Its input seems to end where the current line does. */
    private JsonParser parserAtLine() throws IOException {
        if (parser == null || parserBytes > BYTES_PER_PARSER) {
            closeParser();
            parser = Jackson.newParser(new BulkInputStream() {
                @Override
                protected int readSome(byte[] into, int from, int length) {
                    int count = Math.min(length, lineEnd - unparsedFrom);
                    System.arraycopy(buffer.bytes(), unparsedFrom, into, from, count);
                    unparsedFrom += count;
                    return count == 0 ? -1 : count;
                }
            });
        }
        unparsedFrom = lineStart;
        parserBytes += lineEnd - lineStart;
        return parser;
    }

    private void closeParser() throws IOException {
        IOUtils.close(parser);
        parser = null;
        parserBytes = 0;
    }

    private boolean nextLine() throws IOException {
        lineStart = nextLineStart;
        if (afterCarriageReturn && (lineStart < buffer.length() || readMore()) && buffer.bytes()[lineStart] == '\n') {
            lineStart++;
        }
        lineIsAscii = true;
        int length = 0;
        do {
            length = endOfLine(lineStart + length) - lineStart;
            if (length > layout.maxRowBytes()) {
                throw Refusal.tooLong(line + 1, layout.maxRowBytes());
            }
        } while (lineStart + length == buffer.length() && readMore());
        lineEnd = lineStart + length;
        boolean hasLineEnd = lineEnd < buffer.length();
        afterCarriageReturn = hasLineEnd && buffer.bytes()[lineEnd] == '\r';
        nextLineStart = hasLineEnd ? lineEnd + 1 : lineEnd;
        boolean found = hasLineEnd || length > 0;
        line += found ? 1 : 0;
        return found;
    }

    private int endOfLine(int from) {
        byte[] bytes = buffer.bytes();
        int end = buffer.length();
        for (int at = from; at < end; at++) {
            // One signed comparison passes over all printable ASCII.
            if (bytes[at] <= '\r') {
                if (bytes[at] == '\n' || bytes[at] == '\r') {
                    return at;
                }
                lineIsAscii &= bytes[at] >= 0;
            }
        }
        return end;
    }

    /** Moves the unfinished line to the front of the buffer, and reads on behind it. */
    private boolean readMore() throws IOException {
        int kept = buffer.length() - lineStart;
        if (lineStart > 0) {
            System.arraycopy(buffer.bytes(), lineStart, buffer.bytes(), 0, kept);
        }
        buffer.setLength(kept);
        lineStart = 0;
        int count = textEnded ? -1 : text.read(buffer.reserve(READ_BYTES), kept, READ_BYTES);
        textEnded = count < 0;
        buffer.skip(Math.max(0, count));
        return !textEnded;
    }

    private void trimLine() {
        byte[] bytes = buffer.bytes();
        // Files that were put together with cat have a mark where each began.
        int markEnd = Math.min(lineEnd, lineStart + BYTE_ORDER_MARK.length);
        if (!lineIsAscii && Arrays.equals(bytes, lineStart, markEnd, BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length)) {
            lineStart = markEnd;
        }
        while (lineStart < lineEnd && isBlank(bytes[lineStart])) {
            lineStart++;
        }
        while (lineStart < lineEnd && isBlank(bytes[lineEnd - 1])) {
            lineEnd--;
        }
    }

    private static boolean isBlank(byte character) {
        return character == ' ' || character == '\t';
    }

    @Override
    public long place() {
        return line;
    }

    @Override
    public String rowText() {
        return new String(buffer.bytes(), lineStart, lineEnd - lineStart, UTF_8);
    }

    @Override
    public long skippedRows() {
        return blankLines;
    }

    @Override
    public void close() throws IOException {
        try (text) {
            closeParser();
        }
    }
}
