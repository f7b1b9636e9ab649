package dev.tenon.internal.format.parquet;

import dev.tenon.DataException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of the output.
 *
 * @param types one for each leaf, shared by all threads
 */
record OutputColumn(Column column, Field field, List<ValueType> types) {
    static OutputColumn of(Column column) throws IOException {
        Field origin = Schemas.originOf(column);
        if (origin == null) {
            Field field = Field.of(column.name(), Field.Form.LEAF, ValueTypes.elementFor(column.type()), List.of())
                    .asOptional();
            return new OutputColumn(column, field, List.of(ValueTypes.parserFor(column.type())));
        }
        List<ValueType> types = new ArrayList<>();
        for (Field.Leaf leaf : origin.leaves()) {
            types.add(ValueTypes.of(leaf.element()));
        }
        return new OutputColumn(column, origin, types);
    }

    /** The field for the footer, once every value has been parsed. */
    Field settled() {
        return field.form() == Field.Form.LEAF
                ? new Field(
                        field.name(),
                        field.form(),
                        field.optional(),
                        types.get(0).settle(field.element()),
                        List.of())
                : field;
    }

    DataException cannotHold(String text, Exception cause) {
        DataType type = column.type();
        String typeName = Words.option(type.base())
                + (type.precision() > 0 ? "(" + type.precision() + "," + type.scale() + ")" : "");
        return new DataException(
                null,
                0,
                Words.quoted(text) + " cannot be written exactly to the Parquet column "
                        + Words.printable(column.name()) + ", whose type is " + typeName
                        + ". Give another with --type, or another format with --to",
                cause);
    }
}
