package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.text.RowScanner;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** JSON in any layout. A record is an element of an outermost array, or any other outermost value; or, if a member is named, an element of that. */
final class DocumentRecords implements RecordReader {
    /** More than the parser reads ahead. */
    private static final int READ_AHEAD_BYTES = 16 << 10;

    private final InputStream text;
    private final Layout layout;
    private final ObjectFields fields;
    private final CheckedObjects objects;
    private final JsonParser parser;
    private final Value record = new Value();

    /** What the parser has read since the current record began, for the rejects file. */
    private final Block recent = new Block();

    private final @Nullable MemberSearch search;
    private boolean isInMember;
    private boolean isInArray;
    private long recentOffset;
    private long recordOffset;
    private long line;

    DocumentRecords(String fileName, InputStream text, Layout layout, ObjectFields fields) throws IOException {
        String member = layout.member();
        this.search = member == null ? null : new MemberSearch(fileName, member);
        this.text = text;
        this.layout = layout;
        this.fields = fields;
        this.objects = new CheckedObjects(fields);
        this.parser = Jackson.newParser(new BulkInputStream() {
            @Override
            protected int readSome(byte[] into, int from, int length) throws IOException {
                int count = text.read(into, from, length);
                remember(into, from, Math.max(0, count));
                return count;
            }
        });
    }

    private void remember(byte[] bytes, int from, int length) {
        int stale = (int) (recordOffset - recentOffset);
        if (stale > 0) {
            System.arraycopy(recent.bytes(), stale, recent.bytes(), 0, recent.length() - stale);
            recent.setLength(recent.length() - stale);
            recentOffset = recordOffset;
        }
        if (recent.length() > layout.maxRowBytes() + READ_AHEAD_BYTES) {
            boolean isWholeDocument = search == null && !isInArray;
            String advice = ". If the rows are an array in one of its members, name that after the path: #MEMBER";
            throw new Refusal(
                    Math.max(1, line), RowScanner.tooLong(layout.maxRowBytes()) + (isWholeDocument ? advice : ""));
        }
        recent.append(bytes, from, length);
    }

    @Override
    public @Nullable Fields next() throws IOException {
        try {
            JsonToken token = search == null ? nextOutermost() : nextOfMember(search);
            if (token == null) {
                return null;
            }
            JsonLocation start = parser.currentTokenLocation();
            recordOffset = start.getByteOffset();
            line = lineOf(start);
            isInArray = depth() > 1;
            parseRecord(depth() - (token.isStructStart() ? 1 : 0));
            return fields;
        } catch (JsonProcessingException e) {
            throw syntaxError(e);
        }
    }

    private @Nullable JsonToken nextOutermost() throws IOException {
        JsonToken token = parser.nextToken();
        while (token == JsonToken.END_ARRAY || (token == JsonToken.START_ARRAY && depth() == 1)) {
            token = parser.nextToken();
        }
        return token;
    }

    /** What follows the array is read too, so that a file that is cut short is noticed. */
    private @Nullable JsonToken nextOfMember(MemberSearch member) throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (isInMember && token != JsonToken.END_ARRAY) {
                return token;
            }
            isInMember = !isInMember && member.opensArray(parser);
            // Of what is passed over, only each token is held to the limit of a row.
            recordOffset = Math.max(recordOffset, parser.currentTokenLocation().getByteOffset());
        }
        return null;
    }

    private void parseRecord(int outerDepth) throws IOException {
        int knownColumns = fields.count();
        try {
            objects.parse(parser, line, this::recordSoFar);
        } catch (BadRowException e) {
            fields.keys().keep(knownColumns);
            while (depth() > outerDepth) {
                parser.nextToken();
            }
            parser.finishToken();
            throw e;
        }
    }

    private Value recordSoFar() {
        int from = (int) (recordOffset - recentOffset);
        record.set(Kind.TEXT, recent.bytes(), from, recent.length() - from);
        return record;
    }

    private Refusal syntaxError(JsonProcessingException fault) {
        JsonLocation place = Objects.requireNonNullElse(fault.getLocation(), parser.currentLocation());
        if (String.valueOf(fault.getOriginalMessage()).startsWith("Invalid UTF-8") && hasUndecodedByte()) {
            return new Refusal(lineOf(place), layout.advice().invalidBytes(layout.encoding()));
        }
        return new Refusal(
                lineOf(place), "at byte " + place.getColumnNr() + " of the line, " + Jackson.reasonOf(fault, line));
    }

    /** Jackson also blames the encoding for a sound character, such as a curly quote, that stands outside a string. */
    private boolean hasUndecodedByte() {
        return IntStream.range(0, recent.length()).anyMatch(at -> recent.bytes()[at] == (byte) 0xFF);
    }

    private int depth() {
        return parser.getParsingContext().getNestingDepth();
    }

    private long lineOf(JsonLocation place) {
        return layout.skipLines() + Integer.toUnsignedLong(place.getLineNr());
    }

    @Override
    public long place() {
        return line;
    }

    @Override
    public String rowText() {
        int length = (int) (parser.currentLocation().getByteOffset() - recordOffset);
        return new String(recent.bytes(), (int) (recordOffset - recentOffset), length, UTF_8);
    }

    @Override
    public void close() throws IOException {
        try (text) {
            parser.close();
        }
    }
}
