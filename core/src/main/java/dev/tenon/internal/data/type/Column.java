package dev.tenon.internal.data.type;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of a table or of the output.
 *
 * @param name empty if it has none
 */
public record Column(String name, DataType type, Display display) implements Serializable {
    public Column(String name, DataType type) {
        this(name, type, Display.PLAIN);
    }

    public static List<String> namesOf(List<Column> columns) {
        List<String> names = new ArrayList<>();
        for (Column column : columns) {
            names.add(column.name);
        }
        return names;
    }
}
