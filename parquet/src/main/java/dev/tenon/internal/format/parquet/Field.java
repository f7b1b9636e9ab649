package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.DataType;
import java.util.List;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/**
 * A column or a part of one, with the several ways of storing lists and maps reduced to one.
 *
 * @param element the field's type, without its name, repetition or children
 * @param children a struct's fields, a list's element, or a map's key and value
 */
record Field(String name, Form form, boolean optional, SchemaElement element, List<Field> children)
        implements DataType.Storage {
    enum Form {
        LEAF,
        STRUCT,
        LIST,
        MAP
    }

    /** A leaf, and how many of the fields down to it can be missing and can repeat. */
    record Leaf(SchemaElement element, List<String> path, int maxDefinition, int maxRepetition) {}

    /** A field that is not optional. */
    static Field of(String name, Form form, SchemaElement element, List<Field> children) {
        return new Field(name, form, /* optional= */ false, element, children);
    }

    Field named(String newName) {
        return new Field(newName, form, optional, element, children);
    }

    Field asOptional() {
        return new Field(name, form, /* optional= */ true, element, children);
    }

    Field asRequired() {
        return of(name, form, element, children);
    }

    boolean repeats() {
        return form == Form.LIST || form == Form.MAP;
    }

    /** The name that the format gives the repeated group within a list or map. */
    String repeatedName() {
        return form == Form.LIST ? "list" : "key_value";
    }

    /** The leaves of a top-level field, in the order of their column chunks. */
    List<Leaf> leaves() {
        return Nesting.of(this).leaves();
    }

    int leafCount() {
        return form == Form.LEAF ? 1 : leaves().size();
    }

    // Written out, because the first use of a record's own equals takes tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Field that
                && name.equals(that.name)
                && form == that.form
                && optional == that.optional
                && element.equals(that.element)
                && children.equals(that.children);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + children.hashCode();
    }
}
