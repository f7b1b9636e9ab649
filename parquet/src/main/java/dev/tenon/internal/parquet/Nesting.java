package dev.tenon.internal.parquet;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a field of a nested column stands among the column's leaves and levels.
 *
 * @param definition the level from which the field is not null; a list or map has entries from the next
 * @param repetition the level that marks a further entry of the innermost list or map, this one included
 * @param endLeaf the leaf after its last
 */
record Nesting(Field field, int definition, int repetition, int firstLeaf, int endLeaf, List<Nesting> children) {
    static Nesting of(Field column) {
        return of(column, 0, 0, 0);
    }

    private static Nesting of(Field field, int parentDefinition, int parentRepetition, int firstLeaf) {
        int definition = parentDefinition + (field.optional() ? 1 : 0);
        int step = field.repeats() ? 1 : 0;
        List<Nesting> children = new ArrayList<>();
        int nextLeaf = firstLeaf;
        for (Field child : field.children()) {
            children.add(of(child, definition + step, parentRepetition + step, nextLeaf));
            nextLeaf += child.leafCount();
        }
        return new Nesting(
                field, definition, parentRepetition + step, firstLeaf, firstLeaf + field.leafCount(), children);
    }
}
