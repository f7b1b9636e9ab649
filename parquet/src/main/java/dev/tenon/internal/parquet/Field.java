package dev.tenon.internal.parquet;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.SchemaElement;

/**
 * A column or a part of one, with the several ways of storing lists and maps reduced to one.
 *
 * @param element the field's type, without its name, repetition or children
 * @param children a struct's fields, a list's element, or a map's key and value
 */
record Field(String name, Form form, boolean optional, SchemaElement element, List<Field> children)
        implements Serializable {
    enum Form {
        LEAF,
        STRUCT,
        LIST,
        MAP
    }

    /** A leaf, and how many of the fields down to it can be missing and can repeat. */
    record Leaf(SchemaElement element, List<String> path, int maxDefinition, int maxRepetition) {}

    Field with(String newName, boolean newOptional) {
        return new Field(newName, form, newOptional, element, children);
    }

    boolean repeats() {
        return form == Form.LIST || form == Form.MAP;
    }

    /** The name that the format gives the repeated group within a list or map. */
    String repeatedName() {
        return form == Form.LIST ? "list" : "key_value";
    }

    int leafCount() {
        int count = form == Form.LEAF ? 1 : 0;
        for (Field child : children) {
            count += child.leafCount();
        }
        return count;
    }

    /** The leaves of a top-level field, in the order of their column chunks. */
    List<Leaf> leaves() {
        List<Leaf> leaves = new ArrayList<>();
        collect(List.of(), 0, 0, leaves);
        return leaves;
    }

    private void collect(List<String> parentPath, int parentDefinition, int repetition, List<Leaf> leaves) {
        List<String> path = new ArrayList<>(parentPath);
        path.add(name);
        int definition = parentDefinition + (optional ? 1 : 0);
        if (form == Form.LEAF) {
            leaves.add(new Leaf(element, path, definition, repetition));
        }
        if (repeats()) {
            path.add(repeatedName());
        }
        int step = repeats() ? 1 : 0;
        for (Field child : children) {
            child.collect(path, definition + step, repetition + step, leaves);
        }
    }
}
