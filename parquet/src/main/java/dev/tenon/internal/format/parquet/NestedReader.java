package dev.tenon.internal.format.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.BlockStream;
import dev.tenon.internal.format.typed.Finisher;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the leaves of a nested column together as compact JSON. A map is an object whose names are its keys' text. */
final class NestedReader {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator((String) null)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private final Nesting root;
    private final List<LeafReader> leaves;
    private final int[] entries;
    private final int[] batchSizes;
    private final Block json = new Block();
    private final JsonGenerator generator;
    private final Block spelled = new Block(0);
    private final Value value = new Value();
    private boolean isNull;
    private @Nullable BadRowException fault;

    NestedReader(Field column, List<LeafReader> leaves) throws IOException {
        this.leaves = leaves;
        generator = JSON.createGenerator(new BlockStream(json));
        root = Nesting.of(column);
        entries = new int[leaves.size()];
        batchSizes = new int[leaves.size()];
    }

    String name() {
        return root.field().name();
    }

    void nextRow() throws IOException {
        json.clear();
        fault = null;
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            Unreadable.unless(repetitionOf(leaf) == 0);
        }
        isNull = isNull(root);
        write(root, generator);
        generator.flush();
    }

    void read(Value into) {
        if (fault != null) {
            throw fault;
        }
        into.set(isNull ? Kind.NULL : Kind.NESTED, json.bytes(), 0, isNull ? 0 : json.length());
    }

    boolean hasMore() {
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            if (hasMore(leaf)) {
                return true;
            }
        }
        return false;
    }

    private void write(Nesting node, JsonGenerator out) throws IOException {
        if (isNull(node)) {
            passOver(node);
            out.writeNull();
        } else if (node.field().form() == Field.Form.LEAF) {
            writeLeaf(node, out);
        } else if (node.field().form() == Field.Form.LIST) {
            out.writeStartArray();
            writeEntries(node, out);
            out.writeEndArray();
        } else {
            out.writeStartObject();
            if (node.field().form() == Field.Form.MAP) {
                writeEntries(node, out);
            } else {
                writeFields(node, out);
            }
            out.writeEndObject();
        }
    }

    private boolean isNull(Nesting node) throws IOException {
        return definitionOf(node.firstLeaf()) < node.definition();
    }

    /** A null or an empty list takes one entry in each leaf below it. */
    private void passOver(Nesting node) throws IOException {
        int definition = definitionOf(node.firstLeaf());
        for (int leaf = node.firstLeaf(); leaf < node.endLeaf(); leaf++) {
            Unreadable.unless(definitionOf(leaf) == definition);
            entries[leaf]++;
        }
    }

    private void writeFields(Nesting struct, JsonGenerator out) throws IOException {
        for (Nesting child : struct.children()) {
            out.writeFieldName(child.field().name());
            write(child, out);
        }
    }

    private void writeEntries(Nesting node, JsonGenerator out) throws IOException {
        if (definitionOf(node.firstLeaf()) == node.definition()) {
            passOver(node);
            return;
        }
        boolean isMap = node.field().form() == Field.Form.MAP;
        do {
            if (json.length() > Finisher.MAX_VALUE_BYTES) {
                throw Finisher.tooLongIn(name());
            }
            if (isMap) {
                out.writeFieldName(keyOf(node.children().get(0), out));
            }
            write(node.children().get(isMap ? 1 : 0), out);
        } while (hasMore(node.firstLeaf()) && repetitionOf(node.firstLeaf()) == node.repetition());
    }

    private String keyOf(Nesting key, JsonGenerator out) throws IOException {
        if (isNull(key)) {
            fault = new BadRowException("in column " + Words.printable(name()) + ", " + Finisher.NULL_KEY);
        } else if (key.field().form() == Field.Form.LEAF) {
            readLeaf(key);
            return value.text();
        }
        // It is spelled behind the text so far, where it counts toward the limit, and then taken back.
        out.flush();
        int start = json.length();
        try (JsonGenerator inner = JSON.createGenerator(new BlockStream(json))) {
            write(key, inner);
        }
        String text = ValueType.string(json.bytes(), start, json.length());
        json.setLength(start);
        return text;
    }

    private void writeLeaf(Nesting leaf, JsonGenerator out) throws IOException {
        readLeaf(leaf);
        // NaN and the infinities end in a letter, and JSON has no number for them.
        boolean isNumber = value.kind() == Kind.NUMBER && value.bytes()[value.to() - 1] <= '9';
        if (isNumber || value.kind() == Kind.BOOLEAN) {
            out.writeRawValue(value.text());
        } else {
            out.writeUTF8String(value.bytes(), value.from(), value.length());
        }
    }

    private void readLeaf(Nesting leaf) {
        try {
            leaves.get(leaf.firstLeaf()).read(entries[leaf.firstLeaf()]++, spelled, value);
        } catch (BadRowException e) {
            fault = e;
            value.setEmpty(Kind.TEXT);
        }
    }

    private boolean hasMore(int leaf) {
        return entries[leaf] < batchSizes[leaf] || leaves.get(leaf).hasMore();
    }

    private int definitionOf(int leaf) throws IOException {
        return leaves.get(leaf).definitions[entryOf(leaf)];
    }

    private int repetitionOf(int leaf) throws IOException {
        return leaves.get(leaf).repetitions[entryOf(leaf)];
    }

    private int entryOf(int leaf) throws IOException {
        if (entries[leaf] == batchSizes[leaf]) {
            batchSizes[leaf] = leaves.get(leaf).decodeNextBatch();
            entries[leaf] = 0;
        }
        return entries[leaf];
    }
}
