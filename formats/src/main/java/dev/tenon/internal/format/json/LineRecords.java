package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.Bookmarks;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** JSON Lines. Each line is parsed apart, so a bad one costs only itself. At the end, its place is the last line. */
final class LineRecords implements RecordReader, Bookmarks {
    /** A parser remembers every key that it has met, nested ones too, so it is replaced now and then. */
    private static final int BYTES_PER_PARSER = 1 << 20;

    private final InputStream text;
    private final Layout layout;
    private final LineBuffer lines;
    private final ObjectFields fields;
    private final RegularObjects regular;
    private final CheckedObjects checked;
    private final Value lineText = new Value();
    private long blankLines;

    /** The number of the last line that is not taken in passing, and so may be very long, or one for Jackson. */
    private long unmarkedLine;

    private @Nullable JsonParser parser;
    private long parserBytes;
    private int unparsedFrom;

    LineRecords(InputStream text, Layout layout, long linesBefore, ObjectFields fields) {
        this.text = text;
        this.layout = layout;
        this.lines = new LineBuffer(text, linesBefore, layout.maxRowBytes());
        this.fields = fields;
        this.regular = new RegularObjects(fields);
        this.checked = new CheckedObjects(fields);
    }

    @Override
    public @Nullable Fields next() throws IOException {
        int start = lines.nextStart();
        int end = regular.read(lines.bytes(), start);
        return (end != RegularValues.DECLINED && lines.moveIfLine(start, end)) || takeAnyLine() ? fields : null;
    }

    private boolean takeAnyLine() throws IOException {
        while (lines.move()) {
            if (lines.start() == lines.end()) {
                blankLines++;
                continue;
            }
            if (!lines.isUtf8()) {
                throw new BadRowException(layout.advice().invalidBytes(layout.encoding()));
            }

            unmarkedLine = place();
            if (regular.read(lines.bytes(), lines.start()) != lines.end()) {
                parseOrUndo();
            }
            return true;
        }
        return false;
    }

    private void parseOrUndo() throws IOException {
        int knownColumns = fields.count();
        try {
            parseLine();
        } catch (BadRowException e) {
            fields.keys().keep(knownColumns);
            closeParser();
            throw e;
        }
    }

    private void parseLine() throws IOException {
        if (lines.bytes()[lines.start()] != '{') {
            throw CheckedObjects.notAnObject();
        }
        lineText.set(Kind.TEXT, lines.bytes(), lines.start(), lines.end() - lines.start());
        JsonParser lineParser = parserAtLine();
        try {
            lineParser.nextToken();
            checked.parse(lineParser, place(), () -> lineText);
        } catch (JsonProcessingException e) {
            throw new BadRowException(Jackson.reasonOf(e, place()));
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
                    int count = Math.min(length, lines.end() - unparsedFrom);
                    System.arraycopy(lines.bytes(), unparsedFrom, into, from, count);
                    unparsedFrom += count;
                    return count == 0 ? -1 : count;
                }
            });
        }
        unparsedFrom = lines.start();
        parserBytes += lineText.length();
        return parser;
    }

    private void closeParser() throws IOException {
        IOUtils.close(parser);
        parser = null;
        parserBytes = 0;
    }

    @Override
    public long place() {
        return lines.number();
    }

    @Override
    public String rowText() {
        return new String(lines.bytes(), lines.start(), lines.end() - lines.start(), UTF_8);
    }

    @Override
    public long skippedRows() {
        return blankLines;
    }

    @Override
    public Bookmarks bookmarks(Runnable beforeMarksEnd) {
        lines.beforeShift(beforeMarksEnd);
        return this;
    }

    @Override
    public int mark() {
        return place() == unmarkedLine ? NONE : lines.start();
    }

    @Override
    public Fields goBackTo(int mark) {
        regular.read(lines.bytes(), mark);
        return fields;
    }

    @Override
    public void close() throws IOException {
        try (text) {
            closeParser();
        }
    }
}
