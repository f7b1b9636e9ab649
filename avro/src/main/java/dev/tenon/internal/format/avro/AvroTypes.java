package dev.tenon.internal.format.avro;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Unit;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.format.typed.StoredColumns;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** Gives Avro's types as tenon's. */
final class AvroTypes {
    /** A field's name where Avro does not allow it. */
    static final String TENON_NAME = "tenon.name";

    /** Marks an instant that was spelled without its zone. */
    static final String TENON_ZONE = "tenon.zone";

    /** A few names that use each other twice stand for any number of members. */
    private static final int MAX_MEMBERS = 1 << 18;

    private static final int MAX_SCALE = 1000;

    private final Set<String> openRecords = new HashSet<>();
    private int members;

    static List<Schema> schemasOfColumns(Schema row) {
        return row.getType() == Schema.Type.RECORD
                ? row.getFields().stream().map(Schema.Field::schema).toList()
                : List.of(row);
    }

    static String nameOf(Schema.Field field) {
        return Objects.requireNonNullElse(field.getProp(TENON_NAME), field.name());
    }

    List<Column> columnsOf(Schema row) {
        List<Column> columns = row.getType() == Schema.Type.RECORD
                ? fieldsOf(row, 0)
                : List.of(new Column(StoredColumns.ONLY_NAME, typeOf(row, 0)));
        if (columns.isEmpty()) {
            throw new Unreadable("has no columns");
        }
        return columns;
    }

    private List<Column> fieldsOf(Schema record, int depth) {
        openRecords.add(record.getFullName());
        List<Column> fields = new ArrayList<>();
        for (Schema.Field field : record.getFields()) {
            fields.add(new Column(nameOf(field), typeOf(field.schema(), depth)));
        }
        openRecords.remove(record.getFullName());
        return fields;
    }

    private DataType typeOf(Schema schema, int depth) {
        Unreadable.checkDepth(depth);
        if (++members > MAX_MEMBERS) {
            throw new Unreadable("has a schema of more than " + Words.number(MAX_MEMBERS) + " parts");
        }
        return switch (schema.getType()) {
            // One that holds itself has no fixed shape.
            case RECORD ->
                openRecords.contains(schema.getFullName())
                        ? DataType.of(Base.NESTED)
                        : StoredColumns.struct(fieldsOf(schema, depth + 1));
            case ARRAY -> StoredColumns.list(typeOf(schema.getElementType(), depth + 1));
            case MAP -> StoredColumns.map(DataType.TEXT, typeOf(schema.getValueType(), depth + 1));
            case UNION ->
                schema.getTypes().stream()
                        .map(branch -> typeOf(branch, depth))
                        .reduce(DataType.NO_VALUES, DataType::union);
            default -> leafOf(schema);
        };
    }

    /** A logical type that is unknown, or does not fit, reads as the type under it. */
    static DataType leafOf(Schema schema) {
        if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            Unreadable.unless(decimal.getScale() <= MAX_SCALE);
            return DataType.decimal(decimal.getPrecision(), decimal.getScale());
        }
        Zone instants = schema.getProp(TENON_ZONE) == null ? Zone.UTC : Zone.EITHER;
        return switch (logicalNameOf(schema)) {
            case "date" -> DataType.of(Base.DATE);
            case "time-millis" -> DataType.time(Unit.MILLIS, Zone.LOCAL);
            case "time-micros" -> DataType.time(Unit.MICROS, Zone.LOCAL);
            case "timestamp-millis" -> DataType.timestamp(Unit.MILLIS, instants);
            case "timestamp-micros" -> DataType.timestamp(Unit.MICROS, instants);
            case "timestamp-nanos" -> DataType.timestamp(Unit.NANOS, instants);
            case "local-timestamp-millis" -> DataType.timestamp(Unit.MILLIS, Zone.LOCAL);
            case "local-timestamp-micros" -> DataType.timestamp(Unit.MICROS, Zone.LOCAL);
            case "local-timestamp-nanos" -> DataType.timestamp(Unit.NANOS, Zone.LOCAL);
            // A string may spell one in capitals, and must stay so.
            case "uuid" -> DataType.of(Base.TEXT, schema.getType() == Schema.Type.FIXED ? Variety.UUID : Variety.PLAIN);
            case "big-decimal" -> DataType.of(Base.MIXED, Variety.NUMBERS);
            case "duration" -> DataType.TEXT;
            default ->
                switch (schema.getType()) {
                    case NULL -> DataType.NO_VALUES;
                    case BOOLEAN -> DataType.of(Base.BOOLEAN);
                    case INT -> DataType.integer(Integer.SIZE);
                    case LONG -> DataType.of(Base.INT);
                    case FLOAT -> DataType.floating(Float.SIZE);
                    case DOUBLE -> DataType.of(Base.DOUBLE);
                    case BYTES, FIXED -> DataType.of(Base.TEXT, Variety.BINARY);
                    default -> DataType.TEXT;
                };
        };
    }

    /** Empty if it has none. */
    private static String logicalNameOf(Schema schema) {
        return schema.getLogicalType() == null ? "" : schema.getLogicalType().getName();
    }
}
