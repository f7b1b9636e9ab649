package dev.tenon.internal.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.function.Supplier;

/**
 * Has Jackson check an object, and notes where its values lie. It never asks Jackson for a string, which would take
 * four times the string's size in memory.
 */
final class CheckedObjects {
    private static final byte[] NO_TEXT = new byte[0];

    private final ObjectFields fields;

    CheckedObjects(ObjectFields fields) {
        this.fields = fields;
    }

    static BadRowException notAnObject() {
        return new BadRowException("the record is not a JSON object, such as {\"id\": 1}");
    }

    /**
     * Reads the value that starts at the parser's token. If it throws, the value may be left half read.
     *
     * @param text gives the bytes from where the value starts, as far as the parser has read
     */
    void parse(JsonParser parser, long line, Supplier<Value> text) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            throw notAnObject();
        }
        long start = offsetOf(parser);
        fields.begin(NO_TEXT);
        int column = -1;
        String name = parser.nextFieldName();
        while (name != null) {
            column = fields.keys().columnOf(name, column + 1, line);
            if (fields.has(column)) {
                throw new BadRowException("the object has the key " + Words.quoted(name) + " twice");
            }
            JsonToken token = parser.nextToken();
            int from = (int) (offsetOf(parser) - start);
            if (token == JsonToken.VALUE_STRING) {
                // Only moving on makes the parser pass the string.
                name = parser.nextFieldName();
                addString(column, from, text.get());
                continue;
            }
            if (token.isStructStart()) {
                int to = (int) (offsetOf(parser.skipChildren()) + 1 - start);
                fields.add(column, from, to, Kind.NESTED | ObjectFields.UNUSUAL);
            } else {
                fields.add(column, from, from + parser.getTextLength(), formOfScalar(parser));
            }
            name = parser.nextFieldName();
        }
        Value object = text.get();
        fields.moveTo(object.bytes(), object.from());
        fields.applyNulls();
        fields.decodeWanted();
    }

    private static long offsetOf(JsonParser parser) {
        return parser.currentTokenLocation().getByteOffset();
    }

    private void addString(int column, int from, Value object) {
        byte[] json = object.bytes();
        int form = Kind.TEXT;
        int at = RegularValues.nextSpecial(json, object.from() + from + 1);
        for (; json[at] != '"'; at = RegularValues.nextSpecial(json, at + 2)) {
            form |= ObjectFields.UNUSUAL;
        }
        fields.add(column, from, at + 1 - object.from(), form);
    }

    private static int formOfScalar(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (!token.isNumeric()) {
            return token.isBoolean() ? Kind.BOOLEAN : Kind.NULL;
        }
        boolean isFinite = parser.getTextCharacters()[parser.getTextOffset() + parser.getTextLength() - 1] <= '9';
        return isFinite ? Kind.NUMBER : Kind.NUMBER | ObjectFields.UNUSUAL;
    }
}
