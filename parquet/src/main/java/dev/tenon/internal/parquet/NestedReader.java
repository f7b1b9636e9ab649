package dev.tenon.internal.parquet;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.tenon.internal.row.BadRowException;
import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Kind;
import dev.tenon.internal.row.Value;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the leaves of a nested column together as compact JSON. A map is an object whose names are its keys' text. */
final class NestedReader {
    private final Nesting root;
    private final List<LeafReader> leaves;
    private final int[] entries;
    private final int[] batchSizes;
    private final long maxBytes;
    private final Block json = new Block();
    private final Value value = new Value();
    private boolean isNull;
    private @Nullable BadRowException fault;

    /** A value is refused past {@code maxBytes}: runs let a few stored bytes stand for a list of any length. */
    NestedReader(Field column, List<LeafReader> leaves, long maxBytes) {
        this.leaves = leaves;
        this.maxBytes = maxBytes;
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
        isNull = definitionOf(0) < root.definition();
        append(root);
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

    private void append(Nesting node) throws IOException {
        int definition = definitionOf(node.firstLeaf());
        Field.Form form = node.field().form();
        if (definition < node.definition()) {
            appendEmpty(node, "null");
        } else if (form == Field.Form.LEAF) {
            appendLeaf(node, false);
        } else if (form == Field.Form.STRUCT) {
            appendStruct(node);
        } else if (definition == node.definition()) {
            appendEmpty(node, form == Field.Form.LIST ? "[]" : "{}");
        } else {
            appendEntries(node, form == Field.Form.MAP);
        }
    }

    /** A null or an empty list takes one entry in each leaf below it. */
    private void appendEmpty(Nesting node, String text) throws IOException {
        json.append(text);
        int definition = definitionOf(node.firstLeaf());
        for (int leaf = node.firstLeaf(); leaf < node.endLeaf(); leaf++) {
            Unreadable.unless(definitionOf(leaf) == definition);
            entries[leaf]++;
        }
    }

    private void appendStruct(Nesting node) throws IOException {
        byte before = '{';
        for (Nesting child : node.children()) {
            json.append(before);
            int start = openString();
            json.append(child.field().name());
            closeString(start);
            json.append((byte) ':');
            append(child);
            before = ',';
        }
        json.append((byte) '}');
    }

    private void appendEntries(Nesting node, boolean isMap) throws IOException {
        byte before = (byte) (isMap ? '{' : '[');
        do {
            if (json.length() > maxBytes) {
                throw new Unreadable(
                        "has a value of more than " + Words.bytes(maxBytes) + " in column " + Words.printable(name()));
            }
            json.append(before);
            if (isMap) {
                appendKey(node.children().get(0));
            }
            append(node.children().get(isMap ? 1 : 0));
            before = ',';
        } while (hasMore(node.firstLeaf()) && repetitionOf(node.firstLeaf()) == node.repetition());
        json.append((byte) (isMap ? '}' : ']'));
    }

    private void appendKey(Nesting key) throws IOException {
        boolean isNullKey = definitionOf(key.firstLeaf()) < key.definition();
        if (isNullKey) {
            fault = new BadRowException("in column " + Words.printable(name()) + ", a map has a null key");
        }
        if (key.field().form() == Field.Form.LEAF && !isNullKey) {
            appendLeaf(key, true);
        } else {
            int start = openString();
            append(key);
            closeString(start);
        }
        json.append((byte) ':');
    }

    private void appendLeaf(Nesting node, boolean isKey) {
        try {
            leaves.get(node.firstLeaf()).read(entries[node.firstLeaf()]++, value);
        } catch (BadRowException e) {
            fault = e;
            return;
        }
        // NaN and the infinities end in a letter, and JSON has no number for them.
        boolean isNumber = value.kind() == Kind.NUMBER && value.bytes()[value.to() - 1] <= '9';
        if (!isKey && (isNumber || value.kind() == Kind.BOOLEAN)) {
            value.appendTo(json);
        } else {
            int start = openString();
            value.appendTo(json);
            closeString(start);
        }
    }

    private int openString() {
        json.append((byte) '"');
        return json.length();
    }

    /** Escapes what was appended since {@code start}, if it needs that. */
    private void closeString(int start) {
        byte[] bytes = json.bytes();
        for (int at = start; at < json.length(); at++) {
            if (bytes[at] == '"' || bytes[at] == '\\' || (bytes[at] & 0xFF) < ' ') {
                String rest = ValueType.string(bytes, at, json.length());
                json.setLength(at);
                json.append(JsonStringEncoder.getInstance().quoteAsUTF8(rest));
                break;
            }
        }
        json.append((byte) '"');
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
            batchSizes[leaf] = leaves.get(leaf).nextBatch();
            entries[leaf] = 0;
        }
        return entries[leaf];
    }
}
