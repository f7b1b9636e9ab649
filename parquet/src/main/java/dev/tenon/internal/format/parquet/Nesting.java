package dev.tenon.internal.format.parquet;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a field stands among its column's leaves and levels.
 *
 * @param definition the level from which the field is not null; a list or map has entries from the next
 * @param repetition the level that marks a further entry of the innermost list or map, this one included
 * @param firstLeaf the place of its first leaf among the column's
 */
record Nesting(
        Field field, int definition, int repetition, int firstLeaf, List<Field.Leaf> leaves, List<Nesting> children) {
    static Nesting of(Field column) {
        return of(column, List.of(), 0, 0, 0);
    }

    private static Nesting of(
            Field field, List<String> parentPath, int parentDefinition, int parentRepetition, int firstLeaf) {
        int step = field.repeats() ? 1 : 0;
        int definition = parentDefinition + (field.optional() ? 1 : 0);
        int repetition = parentRepetition + step;
        List<String> path = new ArrayList<>(parentPath);
        path.add(field.name());
        List<Field.Leaf> leaves = new ArrayList<>();
        if (field.form() == Field.Form.LEAF) {
            leaves.add(new Field.Leaf(field.element(), path, definition, repetition));
        } else if (field.repeats()) {
            path.add(field.repeatedName());
        }
        List<Nesting> children = new ArrayList<>();
        for (Field child : field.children()) {
            Nesting inner = of(child, path, definition + step, repetition, firstLeaf + leaves.size());
            children.add(inner);
            leaves.addAll(inner.leaves);
        }
        return new Nesting(field, definition, repetition, firstLeaf, leaves, children);
    }

    /** The leaf after its last. */
    int endLeaf() {
        return firstLeaf + leaves.size();
    }
}
