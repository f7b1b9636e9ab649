package dev.tenon.internal.format.orc;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Unit;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Integers;
import dev.tenon.internal.format.typed.StoredColumns;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.format.typed.WideTimestamps;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.orc.TypeDescription;

/** Matches ORC's types with tenon's. */
final class OrcTypes {
    private static final String SPARK_TYPE = "spark.sql.catalyst.type";

    /** ORC's timestamps all have nanoseconds, so tenon notes the unit and the zone that a column had. */
    private static final String TENON_CLOCK = "tenon.timestamp";

    private static final String WIDE_LOCAL = "local";

    private final Zone clockZone;

    /** Takes the zone of the file's plain timestamps. */
    OrcTypes(Zone clockZone) {
        this.clockZone = clockZone;
    }

    static List<TypeDescription> columnsOf(TypeDescription schema) {
        return schema.getCategory() == TypeDescription.Category.STRUCT ? schema.getChildren() : List.of(schema);
    }

    /** Spark stores its local timestamps as a count of microseconds. */
    static boolean isSparkClock(TypeDescription type) {
        return "timestamp_ntz".equals(type.getAttributeValue(SPARK_TYPE));
    }

    DataType typeOf(TypeDescription type, int depth) {
        Unreadable.checkDepth(depth);
        List<DataType> members = new ArrayList<>();
        for (TypeDescription child :
                type.getCategory().isPrimitive() ? List.<TypeDescription>of() : type.getChildren()) {
            members.add(typeOf(child, depth + 1));
        }
        return switch (type.getCategory()) {
            case BOOLEAN -> DataType.of(Base.BOOLEAN);
            case BYTE -> DataType.integer(Byte.SIZE);
            case SHORT -> DataType.integer(Short.SIZE);
            case INT -> DataType.integer(Integer.SIZE);
            case LONG -> isSparkClock(type) ? DataType.of(Base.TIMESTAMP) : DataType.of(Base.INT);
            case FLOAT -> DataType.floating(Float.SIZE);
            case DOUBLE -> DataType.of(Base.DOUBLE);
            case DECIMAL -> DataType.decimal(type.getPrecision(), type.getScale());
            case STRING, CHAR, VARCHAR -> DataType.TEXT;
            case BINARY, Geometry, Geography -> DataType.of(Base.TEXT, Variety.BINARY);
            case DATE -> DataType.of(Base.DATE);
            case TIMESTAMP ->
                clockOf(type, DataType.timestamp(Unit.NANOS, clockZone).storedAs(WideTimestamps.STORAGE));
            case TIMESTAMP_INSTANT -> clockOf(type, DataType.timestamp(Unit.NANOS, Zone.UTC));
            case LIST -> StoredColumns.list(members.get(0));
            case MAP -> StoredColumns.map(members.get(0), members.get(1));
            case UNION -> members.stream().reduce(DataType.NO_VALUES, DataType::union);
            case STRUCT ->
                StoredColumns.struct(IntStream.range(0, members.size())
                        .mapToObj(field -> new Column(type.getFieldNames().get(field), members.get(field)))
                        .toList());
        };
    }

    private static DataType clockOf(TypeDescription type, DataType otherwise) {
        if (WIDE_LOCAL.equals(type.getAttributeValue(TENON_CLOCK)) && otherwise.zone() != Zone.UTC) {
            return DataType.timestamp(Unit.NANOS, Zone.LOCAL).storedAs(WideTimestamps.STORAGE);
        }
        for (Unit unit : Unit.values()) {
            DataType noted = DataType.timestamp(unit, otherwise.zone() == Zone.UTC ? Zone.UTC : Zone.LOCAL);
            if (noteOf(noted).equals(type.getAttributeValue(TENON_CLOCK))) {
                return noted;
            }
        }
        return otherwise;
    }

    private static String noteOf(DataType timestamp) {
        return timestamp.zone() == Zone.LOCAL && WideTimestamps.areOf(timestamp)
                ? WIDE_LOCAL
                : Words.option(timestamp.zone()) + " " + Words.option(timestamp.unit());
    }

    static TypeDescription structOf(List<Column> fields) {
        TypeDescription struct = TypeDescription.createStruct();
        for (Column field : fields) {
            struct.addField(field.name(), storedFor(field.type()));
        }
        return struct;
    }

    /** What ORC has no type for is kept as its text. */
    private static TypeDescription storedFor(DataType type) {
        return switch (type.base()) {
            case BOOLEAN -> TypeDescription.createBoolean();
            case INT -> integerFor(Integers.signedBits(type));
            case DOUBLE -> type.bits() == Double.SIZE ? TypeDescription.createDouble() : TypeDescription.createFloat();
            case DECIMAL ->
                type.precision() > DataType.MAX_PRECISION
                        ? TypeDescription.createString()
                        : TypeDescription.createDecimal()
                                .withScale(type.scale())
                                .withPrecision(type.precision());
            case DATE -> TypeDescription.createDate();
            case TIMESTAMP -> timestampFor(type);
            case TEXT, TIME, MIXED, NESTED ->
                switch (type.variety()) {
                    case BINARY -> TypeDescription.createBinary();
                    case STRUCT -> structOf(type.members());
                    case LIST ->
                        TypeDescription.createList(
                                storedFor(type.members().get(0).type()));
                    case MAP ->
                        TypeDescription.createMap(
                                storedFor(type.members().get(0).type()),
                                storedFor(type.members().get(1).type()));
                    default -> TypeDescription.createString();
                };
        };
    }

    private static TypeDescription integerFor(int bits) {
        return switch (bits) {
            case Byte.SIZE -> TypeDescription.createByte();
            case Short.SIZE -> TypeDescription.createShort();
            case Integer.SIZE -> TypeDescription.createInt();
            default -> TypeDescription.createLong();
        };
    }

    private static TypeDescription timestampFor(DataType type) {
        // Spark cannot parse the name of ORC's type for instants, but goes by its own attribute.
        TypeDescription stored = type.zone() == Zone.UTC
                ? TypeDescription.createTimestampInstant().setAttribute(SPARK_TYPE, "timestamp")
                : TypeDescription.createTimestamp();
        return type.zone() == Zone.EITHER ? stored : stored.setAttribute(TENON_CLOCK, noteOf(type));
    }
}
