package dev.tenon.internal.format.typed;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.format.text.NestedJson;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.List;

/** Gives values to a {@link ValueSink}, and takes the JSON of nested ones apart. One thread uses an instance. */
public final class SinkFeeder {
    private final String format;
    private final Block text = new Block();

    /** Takes the name that errors call the format. */
    public SinkFeeder(String format) {
        this.format = format;
    }

    /** A value that the sink cannot hold is a {@link DataException}. */
    public void add(Value value, Column column, ValueSink sink) {
        try {
            if (value.isNull()) {
                sink.addNull();
            } else if (sink instanceof ValueSink.Leaf leaf) {
                leaf.add(value.bytes(), value.from(), value.to());
            } else {
                addDocument(value.text(), sink);
            }
        } catch (IOException | IllegalArgumentException | ArithmeticException | DateTimeException e) {
            throw Unwritable.value(format, column, value.text(), e);
        }
    }

    private void addDocument(String document, ValueSink sink) throws IOException {
        try (JsonParser json = NestedJson.parse(document)) {
            addCurrent(json, document, sink);
            require(json.nextToken() == null);
        }
    }

    private void addCurrent(JsonParser json, String document, ValueSink sink) throws IOException {
        if (json.hasToken(JsonToken.VALUE_NULL)) {
            sink.addNull();
        } else if (sink instanceof ValueSink.Group group) {
            Variety shape = group.type().variety();
            require(json.hasToken(shape == Variety.LIST ? JsonToken.START_ARRAY : JsonToken.START_OBJECT));
            group.begin();
            if (shape == Variety.STRUCT) {
                addFields(json, document, group);
            } else {
                addEntries(json, document, group);
            }
        } else {
            addText(NestedJson.textOfCurrent(json, document), (ValueSink.Leaf) sink);
        }
    }

    private void addFields(JsonParser json, String document, ValueSink.Group struct) throws IOException {
        List<Column> fields = struct.type().members();
        String name = json.nextFieldName();
        for (int field = 0; field < fields.size(); field++) {
            if (fields.get(field).name().equals(name)) {
                json.nextToken();
                addCurrent(json, document, struct.members().get(field));
                name = json.nextFieldName();
            } else {
                // The field is from another part file.
                struct.members().get(field).addNull();
            }
        }
        require(json.hasToken(JsonToken.END_OBJECT));
        struct.end(0);
    }

    private void addEntries(JsonParser json, String document, ValueSink.Group group) throws IOException {
        List<? extends ValueSink> members = group.members();
        int entries = 0;
        while (!json.nextToken().isStructEnd()) {
            group.beginEntry(entries++);
            if (group.type().variety() == Variety.MAP) {
                if (members.get(0) instanceof ValueSink.Leaf key) {
                    addText(json.currentName(), key);
                } else {
                    addDocument(json.currentName(), members.get(0));
                }
                json.nextToken();
            }
            addCurrent(json, document, members.get(members.size() - 1));
        }
        group.end(entries);
    }

    private void addText(String value, ValueSink.Leaf leaf) throws IOException {
        text.clear();
        text.append(value);
        leaf.add(text.bytes(), 0, text.length());
    }

    private static void require(boolean hasItsShape) {
        if (!hasItsShape) {
            throw new IllegalArgumentException();
        }
    }
}
