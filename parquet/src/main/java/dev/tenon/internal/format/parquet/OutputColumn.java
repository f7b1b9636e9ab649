package dev.tenon.internal.format.parquet;

import dev.tenon.DataException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.Type;

/**
 * A column of the output.
 *
 * @param types one for each leaf, shared by all threads
 */
record OutputColumn(Column column, Field field, List<ValueType> types) {
    static OutputColumn of(Column column) {
        Field field = Elements.fieldFor(column.name(), column.type());
        // Text that came from a Parquet double is sure to be one.
        boolean checksDigits = column.type().storage() == null;
        List<ValueType> types = new ArrayList<>();
        for (Field.Leaf leaf : field.leaves()) {
            types.add(
                    leaf.element().getType() == Type.DOUBLE
                            ? new FloatingType(Double.BYTES, checksDigits)
                            : ValueTypes.of(leaf.element()));
        }
        return new OutputColumn(column, field, types);
    }

    DataException cannotHold(String text, Exception cause) {
        return new DataException(
                null,
                0,
                Words.quoted(text) + " cannot be written exactly to the Parquet column "
                        + Words.printable(column.name()) + ", whose type is "
                        + column.type().describe()
                        + ". " + remedyFor(text) + ", or another format with --to",
                cause);
    }

    /** There is no {@code --type} for times. */
    private String remedyFor(String text) {
        return switch (column.type().base()) {
            case TIME, TIMESTAMP ->
                "Give another with cast(... as " + (isInstantOfMicros(text) ? "timestamptz" : "varchar") + ")";
            default -> "Give another with --type";
        };
    }

    private boolean isInstantOfMicros(String text) {
        return column.type().zone() == DataType.Zone.LOCAL && text.matches(".*T[\\d:]+(\\.\\d{1,6})?Z");
    }
}
