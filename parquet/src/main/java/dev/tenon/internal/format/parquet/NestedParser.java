package dev.tenon.internal.format.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import java.io.IOException;
import java.util.List;

/** Takes apart the JSON of a {@link NestedReader}, into the values and levels of each leaf. */
final class NestedParser {
    /** The limit on a row already bounds every string. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final Nesting root;

    private final List<Segment.Builder> leaves;
    private final Block text = new Block();
    private final int[] textStart = {0};
    private final int[] textEnd = {0};

    NestedParser(OutputColumn column, List<Segment.Builder> leaves) {
        this.leaves = leaves;
        root = Nesting.of(column.field());
    }

    void addRow(Value value) throws IOException {
        if (value.isNull()) {
            addLevels(root, 0, 0);
        } else {
            addDocument(root, value.text(), 0);
        }
    }

    private void addDocument(Nesting node, String document, int repetition) throws IOException {
        try (JsonParser json = JSON.createParser(document)) {
            json.nextToken();
            add(node, json, repetition);
            ValueType.require(json.nextToken() == null);
        }
    }

    /** Adds the value that starts at the current token. Its first entry in each leaf gets {@code repetition}. */
    private void add(Nesting node, JsonParser json, int repetition) throws IOException {
        Field.Form form = node.field().form();
        if (json.hasToken(JsonToken.VALUE_NULL)) {
            ValueType.require(node.field().optional());
            addLevels(node, node.definition() - 1, repetition);
        } else if (form == Field.Form.LEAF) {
            ValueType.require(json.hasCurrentToken() && json.currentToken().isScalarValue());
            addLeaf(node, json.getText(), repetition);
        } else {
            ValueType.require(json.hasToken(form == Field.Form.LIST ? JsonToken.START_ARRAY : JsonToken.START_OBJECT));
            if (form == Field.Form.STRUCT) {
                addStruct(node, json, repetition);
            } else {
                addEntries(node, json, repetition);
            }
        }
    }

    private void addStruct(Nesting node, JsonParser json, int repetition) throws IOException {
        String name = json.nextFieldName();
        for (Nesting child : node.children()) {
            if (child.field().name().equals(name)) {
                json.nextToken();
                add(child, json, repetition);
                name = json.nextFieldName();
            } else {
                // The field is from another part file.
                ValueType.require(child.field().optional());
                addLevels(child, child.definition() - 1, repetition);
            }
        }
        ValueType.require(json.hasToken(JsonToken.END_OBJECT));
    }

    private void addEntries(Nesting node, JsonParser json, int firstRepetition) throws IOException {
        if (json.nextToken().isStructEnd()) {
            addLevels(node, node.definition(), firstRepetition);
            return;
        }
        boolean isMap = node.field().form() == Field.Form.MAP;
        int repetition = firstRepetition;
        do {
            if (isMap) {
                addKey(node.children().get(0), json.currentName(), repetition);
                json.nextToken();
            }
            add(node.children().get(isMap ? 1 : 0), json, repetition);
            repetition = node.repetition();
        } while (!json.nextToken().isStructEnd());
    }

    private void addKey(Nesting key, String name, int repetition) throws IOException {
        if (key.field().form() == Field.Form.LEAF) {
            addLeaf(key, name, repetition);
        } else {
            addDocument(key, name, repetition);
        }
    }

    private void addLeaf(Nesting node, String value, int repetition) {
        text.clear();
        text.append(value);
        textEnd[0] = text.length();
        leaves.get(node.firstLeaf()).parseValues(text.bytes(), textStart, textEnd, 1);
        addLevels(node, node.definition(), repetition);
    }

    private void addLevels(Nesting node, int definition, int repetition) {
        for (int leaf = node.firstLeaf(); leaf < node.endLeaf(); leaf++) {
            leaves.get(leaf).definitions.append((byte) definition);
            leaves.get(leaf).repetitions.append((byte) repetition);
        }
    }
}
