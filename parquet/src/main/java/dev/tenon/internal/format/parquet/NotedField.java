package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.KeyValue;
import org.jspecify.annotations.Nullable;

/**
 * A column of which Arrow's or GeoParquet's metadata says more than the schema. That goes with the column to a Parquet
 * output, under its name there.
 */
record NotedField(
        Field field, @Nullable ArrowField arrow, @Nullable GeoColumn geo) implements DataType.Storage {
    private static final String ARROW_KEY = "ARROW:schema";
    private static final String GEO_KEY = "geo";

    /** The storage of each column. Metadata that cannot be read is left out, as the values do not depend on it. */
    static List<DataType.Storage> storagesOf(List<Field> fields, Map<String, String> metadata) {
        String arrowText = metadata.get(ARROW_KEY);
        String geoText = metadata.get(GEO_KEY);
        List<ArrowField> arrows = arrowText == null ? List.of() : ArrowSchemas.read(arrowText);
        Map<String, GeoColumn> geos = geoText == null ? Map.of() : GeoColumn.read(geoText);
        List<DataType.Storage> storages = new ArrayList<>();
        for (Field field : fields) {
            ArrowField arrow = arrows.size() == fields.size() ? arrows.get(storages.size()) : null;
            arrow = arrow != null && arrow.saysMoreThanParquet() ? arrow.asColumn("") : null;
            GeoColumn geo = geos.get(field.name());
            Field stored = field.named("").asOptional();
            storages.add(arrow == null && geo == null ? stored : new NotedField(stored, arrow, geo));
        }
        return storages;
    }

    static List<KeyValue> metadataOf(List<OutputColumn> columns) {
        Map<String, ArrowField> arrows = new HashMap<>();
        Map<String, GeoColumn> geos = new LinkedHashMap<>();
        for (OutputColumn column : columns) {
            if (column.column().type().storage() instanceof NotedField noted) {
                if (noted.arrow != null) {
                    arrows.put(column.field().name(), noted.arrow);
                }
                if (noted.geo != null) {
                    geos.put(column.field().name(), noted.geo);
                }
            }
        }
        List<KeyValue> metadata = new ArrayList<>();
        if (!arrows.isEmpty()) {
            // Readers want all of the columns in it.
            List<ArrowField> all = new ArrayList<>();
            for (OutputColumn column : columns) {
                ArrowField noted = arrows.get(column.field().name());
                all.add(
                        noted == null
                                ? ArrowField.of(column.field())
                                : noted.asColumn(column.field().name()));
            }
            metadata.add(new KeyValue(ARROW_KEY).setValue(ArrowSchemas.write(all)));
        }
        if (!geos.isEmpty()) {
            metadata.add(new KeyValue(GEO_KEY).setValue(GeoColumn.write(geos)));
        }
        return metadata;
    }
}
