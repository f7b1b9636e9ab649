package dev.tenon.internal.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.survey.Surrogates;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one object after another into a row, and gives each new key the next column. */
final class ObjectFields implements Fields {
    static final String TOO_MANY_KEYS = "the objects have more than " + Words.number(RowScanner.MAX_COLUMNS)
            + " different keys, the limit for columns";

    private final List<String> nulls;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> columnOfName = new HashMap<>();
    private final BitSet wanted;
    private final int maxNameBytes;
    private long nameBytes;

    /** The values in the order that the object has them, and the column of each. */
    private final RowBuilder values = new RowBuilder();

    private int[] columnOfValue = new int[16];
    /** An entry holds only if {@link #columnOfValue} agrees, so nothing need be cleared between rows. */
    private int[] valueOfColumn = new int[16];

    /** For a survey. It reads numbers, and of other values only their kind. */
    ObjectFields(Layout layout) {
        this(layout, List.of(), new BitSet());
    }

    ObjectFields(Layout layout, List<String> knownNames, BitSet wanted) {
        this.nulls = layout.nulls();
        this.maxNameBytes = layout.maxRowBytes();
        this.wanted = wanted;
        knownNames.forEach(this::addColumn);
    }

    List<String> names() {
        return names;
    }

    /** Reads the value that starts at the parser's token. If it throws, the value may be left half read. */
    void parse(JsonParser parser, long line) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            throw notAnObject();
        }
        values.clear();
        int column = -1;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            column = columnOf(name, column + 1, line);
            if (has(column)) {
                throw new BadRowException("the object has the key " + Words.quoted(name) + " twice");
            }
            valueOfColumn[column] = values.count();
            columnOfValue[values.count()] = column;
            values.endValue(appendValue(parser, wanted.get(column)));
        }
    }

    static BadRowException notAnObject() {
        return new BadRowException("the record is not a JSON object, such as {\"id\": 1}");
    }

    /** Forgets the columns after the first {@code count}, which only a bad row had. */
    void keepColumns(int count) {
        while (names.size() > count) {
            String name = names.remove(names.size() - 1);
            columnOfName.remove(name);
            nameBytes -= name.length();
        }
    }

    private int columnOf(String name, int likeliest, long line) {
        if (likeliest < names.size() && names.get(likeliest).equals(name)) {
            return likeliest;
        }
        Integer known = columnOfName.get(name);
        if (known != null) {
            return known;
        }
        if (names.size() == RowScanner.MAX_COLUMNS) {
            throw new Refusal(line, TOO_MANY_KEYS);
        }
        if (nameBytes + name.length() > maxNameBytes) {
            throw new Refusal(line, "the keys together make a header, and " + RowScanner.tooLong(maxNameBytes));
        }
        return addColumn(Surrogates.requirePaired(name));
    }

    private int addColumn(String name) {
        int column = names.size();
        if (column == valueOfColumn.length) {
            valueOfColumn = Arrays.copyOf(valueOfColumn, column * 2);
            columnOfValue = Arrays.copyOf(columnOfValue, column * 2);
        }
        names.add(name);
        columnOfName.put(name, column);
        nameBytes += name.length();
        return column;
    }

    /** Returns its kind. */
    private int appendValue(JsonParser parser, boolean isWanted) throws IOException {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.VALUE_NULL
                || (!nulls.isEmpty() && token.isScalarValue() && nulls.contains(parser.getText()))) {
            return Kind.NULL;
        }
        switch (token) {
            case VALUE_STRING -> {
                if (isWanted) {
                    appendText(parser);
                }
                return Kind.TEXT;
            }
            case START_OBJECT, START_ARRAY -> {
                if (isWanted) {
                    values.text().append(Surrogates.requirePaired(compact(parser)));
                } else {
                    parser.skipChildren();
                }
                return Kind.NESTED;
            }
            default -> {
                if (isNotFinite(parser)) {
                    values.text().append(Double.toString(parser.getDoubleValue()));
                } else {
                    appendText(parser);
                }
                return token.isBoolean() ? Kind.BOOLEAN : Kind.NUMBER;
            }
        }
    }

    private static boolean isNotFinite(JsonParser parser) throws IOException {
        return parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
                && parser.getTextCharacters()[parser.getTextOffset() + parser.getTextLength() - 1] > '9';
    }

    private void appendText(JsonParser parser) throws IOException {
        char[] characters = parser.getTextCharacters();
        int from = parser.getTextOffset();
        int length = parser.getTextLength();
        Block text = values.text();
        byte[] bytes = text.reserve(length);
        int start = text.length();
        int allBits = 0;
        for (int index = 0; index < length; index++) {
            allBits |= characters[from + index];
            bytes[start + index] = (byte) characters[from + index];
        }
        if (allBits < 0x80) {
            text.skip(length);
        } else {
            text.append(Surrogates.requirePaired(new String(characters, from, length)));
        }
    }

    private static String compact(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = Jackson.FACTORY.createGenerator(text)) {
            generator.copyCurrentEvent(parser);
            while (!generator.getOutputContext().inRoot()) {
                if (!parser.nextToken().isNumeric()) {
                    generator.copyCurrentEvent(parser);
                } else if (isNotFinite(parser)) {
                    generator.writeString(Double.toString(parser.getDoubleValue()));
                } else {
                    generator.writeNumber(parser.getText());
                }
            }
        }
        return text.toString();
    }

    private boolean has(int column) {
        int value = valueOfColumn[column];
        return value < values.count() && columnOfValue[value] == column;
    }

    /** How many keys the current object has. */
    int keyCount() {
        return values.count();
    }

    int columnOfKey(int key) {
        return columnOfValue[key];
    }

    @Override
    public int count() {
        return names.size();
    }

    @Override
    public void read(int field, Value into) {
        if (has(field)) {
            values.read(valueOfColumn[field], into);
        } else {
            into.setEmpty(Kind.NULL);
        }
    }
}
