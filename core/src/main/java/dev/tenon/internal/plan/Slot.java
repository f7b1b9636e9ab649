package dev.tenon.internal.plan;

import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.text.TextStyle;
import java.io.Serializable;
import java.util.List;

/** What one slot of a scanned row holds. Columns count from 0. */
public sealed interface Slot extends Serializable {
    /** The columns that it is made from. */
    List<Integer> columns();

    /** A slot that is made from one column. */
    sealed interface OfColumn extends Slot {
        int column();

        @Override
        default List<Integer> columns() {
            return List.of(column());
        }
    }

    /** A value as it was read. */
    record Plain(int column) implements OfColumn {}

    /** A value that is checked against a declared type, and given that type's kind and spelling. */
    record Typed(int column, DataType type, KeyRule reading) implements OfColumn {}

    /** A value's canonical bytes under a rule, or null if it is blank. */
    record KeyPart(int column, KeyRule rule) implements OfColumn {}

    /** Neighbouring columns of the output, already spelled and with delimiters between them. */
    record Rendered(List<Integer> columns, TextStyle style) implements Slot {}
}
