package dev.tenon.internal.data.type;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of a table or of the output.
 *
 * @param name empty if it has none
 */
public record Column(String name, DataType type) implements Serializable {
    public static List<String> namesOf(List<Column> columns) {
        List<String> names = new ArrayList<>();
        for (Column column : columns) {
            names.add(column.name);
        }
        return names;
    }
}
