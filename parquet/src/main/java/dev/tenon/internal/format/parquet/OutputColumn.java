package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.Column;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.Type;

/**
 * A column of the output.
 *
 * @param types one for each leaf, shared by all threads
 * @param takesDecimalWords whether its native values are decimals as whole numbers, which it stores as bytes
 */
record OutputColumn(Column column, Field field, List<ValueType> types, boolean takesDecimalWords) {
    static OutputColumn of(Column column) {
        Field field = Elements.fieldFor(column.name(), column.type());
        Field stored = Elements.storedFieldOf(column.type());
        // Text that came from a Parquet double is sure to be one.
        boolean checksDigits = stored == null;
        List<ValueType> types = new ArrayList<>();
        for (Field.Leaf leaf : field.leaves()) {
            types.add(
                    leaf.element().getType() == Type.DOUBLE
                            ? new FloatingType(Double.BYTES, checksDigits)
                            : ValueTypes.of(leaf.element()));
        }
        return new OutputColumn(column, field, types, stored != null && Elements.isDecimalWord(stored));
    }
}
