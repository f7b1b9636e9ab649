package dev.tenon.internal.format.parquet;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.JsonSpeller;
import dev.tenon.internal.format.text.NestedJson;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What GeoParquet says of one column, less what a join makes untrue: its bounds, its kinds of geometry, and the other
 * columns that cover it.
 *
 * @param members the JSON of each of the others, such as {@code crs}
 */
record GeoColumn(String version, boolean isPrimary, Map<String, String> members) implements Serializable {
    private static final Set<String> DROPPED = Set.of("bbox", "geometry_types", "geometry_type", "covering");

    /** By the names of the columns; none if the text is not GeoParquet's. */
    static Map<String, GeoColumn> read(String document) {
        Map<String, GeoColumn> columns = new HashMap<>();
        try {
            Map<String, String> file = membersOf(document);
            String version = file.getOrDefault("version", "\"1.0.0\"");
            try (JsonParser primary = NestedJson.parse(file.getOrDefault("primary_column", "null"))) {
                for (Map.Entry<String, String> column :
                        membersOf(file.getOrDefault("columns", "{}")).entrySet()) {
                    Map<String, String> members = membersOf(column.getValue());
                    members.keySet().removeAll(DROPPED);
                    columns.put(
                            column.getKey(),
                            new GeoColumn(version, column.getKey().equals(primary.getText()), members));
                }
            }
        } catch (IOException e) {
            return Map.of();
        }
        return columns;
    }

    private static Map<String, String> membersOf(String object) throws IOException {
        Map<String, String> members = new TreeMap<>();
        try (JsonParser json = NestedJson.parse(object)) {
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                boolean isString = json.nextToken() == JsonToken.VALUE_STRING;
                String text = NestedJson.textOfCurrent(json, object);
                members.put(name, isString ? quoted(text) : text);
            }
        }
        return members;
    }

    /** Takes one column or more. The first that was primary in its own file is so again. */
    static String write(Map<String, GeoColumn> columns) {
        String primary = null;
        String version = "";
        List<String> described = new ArrayList<>();
        for (Map.Entry<String, GeoColumn> entry : columns.entrySet()) {
            GeoColumn column = entry.getValue();
            primary = primary == null && column.isPrimary ? entry.getKey() : primary;
            version = column.version.compareTo(version) > 0 ? column.version : version;
            // An empty list says that the kinds are not known.
            StringBuilder text = new StringBuilder(quoted(entry.getKey()) + ":{\"geometry_types\":[]");
            column.members.forEach((name, value) ->
                    text.append(',').append(quoted(name)).append(':').append(value));
            described.add(text.append('}').toString());
        }
        return "{\"version\":" + version + ",\"primary_column\":"
                + quoted(primary != null ? primary : columns.keySet().iterator().next())
                + ",\"columns\":{" + String.join(",", described) + "}}";
    }

    private static String quoted(String text) {
        Block json = new Block();
        JsonSpeller.append(Value.of(Kind.TEXT, text), json);
        return ValueType.string(json.bytes(), 0, json.length());
    }
}
