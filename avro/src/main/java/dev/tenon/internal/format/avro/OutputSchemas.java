package dev.tenon.internal.format.avro;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Unit;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Integers;
import dev.tenon.internal.format.typed.WideTimestamps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.avro.JsonProperties;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** Gives tenon's types as Avro's. Every field and element may be null, and what Avro has no type for is its text. */
final class OutputSchemas {
    private int records;

    Schema recordOf(List<Column> columns) {
        String name = records++ == 0 ? "row" : "struct" + (records - 1);
        Set<String> taken = new HashSet<>();
        // A name that is allowed as it is comes before one that is only made so.
        Set<String> own = columns.stream()
                .map(column -> column.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        List<Schema.Field> fields = new ArrayList<>();
        for (Column column : columns) {
            String allowed = column.name().replaceAll("[^A-Za-z0-9_]", "_").replaceFirst("^(?![A-Za-z_])", "_");
            String free = allowed;
            for (int copy = 2;
                    (!free.equals(column.name()) && own.contains(free.toLowerCase(Locale.ROOT)))
                            || !taken.add(free.toLowerCase(Locale.ROOT));
                    copy++) {
                free = allowed + "_" + copy;
            }
            Schema.Field field = new Schema.Field(free, nullable(column.type()), null, JsonProperties.NULL_VALUE);
            if (!free.equals(column.name())) {
                field.addProp(AvroTypes.TENON_NAME, column.name());
            }
            fields.add(field);
        }
        return Schema.createRecord(name, null, null, false, fields);
    }

    private Schema nullable(DataType type) {
        return Schema.createUnion(Schema.create(Schema.Type.NULL), schemaOf(type));
    }

    private Schema schemaOf(DataType type) {
        return switch (type.base()) {
            case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
            case INT -> Schema.create(Integers.signedBits(type) > Integer.SIZE ? Schema.Type.LONG : Schema.Type.INT);
            case DOUBLE -> Schema.create(type.bits() == Double.SIZE ? Schema.Type.DOUBLE : Schema.Type.FLOAT);
            case DECIMAL -> logical(LogicalTypes.decimal(type.precision(), type.scale()), Schema.Type.BYTES);
            case DATE -> logical(LogicalTypes.date(), Schema.Type.INT);
            case TIME -> timeOf(type);
            case TIMESTAMP -> timestampOf(type);
            case TEXT, MIXED, NESTED ->
                switch (type.variety()) {
                    case BINARY -> Schema.create(Schema.Type.BYTES);
                    case UUID -> logical(LogicalTypes.uuid(), Schema.Type.STRING);
                    case STRUCT -> recordOf(type.members());
                    case LIST ->
                        Schema.createArray(nullable(type.members().get(0).type()));
                    case MAP -> Schema.createMap(nullable(type.members().get(1).type()));
                    default -> Schema.create(Schema.Type.STRING);
                };
        };
    }

    private static Schema timeOf(DataType type) {
        if (type.zone() != Zone.LOCAL || type.unit() == Unit.NANOS) {
            return Schema.create(Schema.Type.STRING);
        }
        return type.unit() == Unit.MILLIS
                ? logical(LogicalTypes.timeMillis(), Schema.Type.INT)
                : logical(LogicalTypes.timeMicros(), Schema.Type.LONG);
    }

    /** Hive's and Spark's timestamps reach the year 9999 far more often than they use their nanoseconds. */
    private static Schema timestampOf(DataType type) {
        boolean isLocal = type.zone() == Zone.LOCAL;
        LogicalType logical = switch (WideTimestamps.areOf(type) ? Unit.MICROS : type.unit()) {
            case MILLIS -> isLocal ? LogicalTypes.localTimestampMillis() : LogicalTypes.timestampMillis();
            case MICROS -> isLocal ? LogicalTypes.localTimestampMicros() : LogicalTypes.timestampMicros();
            case NANOS -> isLocal ? LogicalTypes.localTimestampNanos() : LogicalTypes.timestampNanos();
        };
        Schema schema = logical(logical, Schema.Type.LONG);
        if (type.zone() == Zone.EITHER) {
            schema.addProp(AvroTypes.TENON_ZONE, "unspelled");
        }
        return schema;
    }

    private static Schema logical(LogicalType logical, Schema.Type stored) {
        return logical.addToSchema(Schema.create(stored));
    }
}
