package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.typed.WideTimestamps;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.LogicalTypes;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.UUIDType;
import org.jspecify.annotations.Nullable;

/** How each of tenon's types is stored, where no Parquet file has said how. */
final class Elements {

    private Elements() {}

    /** An optional field. Values of mixed kinds are kept as their text, and nested ones of no known shape as JSON. */
    static Field fieldFor(String name, DataType type) {
        Field stored = storedFieldOf(type);
        if (stored != null) {
            return withDecimalBytes(stored.named(name));
        }
        List<Field> members = new ArrayList<>();
        for (Column member : type.members()) {
            members.add(fieldFor(member.name(), member.type()));
        }
        Field field = switch (type.variety()) {
            case LIST -> Schemas.list(name, members.get(0));
            case MAP -> Schemas.map(name, members.get(0).asRequired(), members.get(1));
            case STRUCT -> Field.of(name, Field.Form.STRUCT, new SchemaElement(""), members);
            default -> Field.of(name, Field.Form.LEAF, leafFor(type), List.of());
        };
        return field.asOptional();
    }

    static @Nullable Field storedFieldOf(DataType type) {
        return type.storage() instanceof NotedField noted
                ? noted.field()
                : type.storage() instanceof Field field ? field : null;
    }

    static boolean isDecimalWord(Field field) {
        Type physical = field.element().getType();
        return (physical == Type.INT32 || physical == Type.INT64) && ValueTypes.isDecimal(field.element());
    }

    /** Hive 3 reads decimals only as bytes, and every other program reads those too. */
    private static Field withDecimalBytes(Field field) {
        SchemaElement element = field.element();
        if (isDecimalWord(field)) {
            DataType type = ValueTypes.of(element).columnType;
            element = decimal(type.precision(), type.scale());
        }
        List<Field> children = new ArrayList<>();
        for (Field child : field.children()) {
            children.add(withDecimalBytes(child));
        }
        return new Field(field.name(), field.form(), field.optional(), element, children);
    }

    private static SchemaElement leafFor(DataType type) {
        return switch (type.base()) {
            case TEXT, MIXED -> text(type.variety());
            case NESTED -> of(Type.BYTE_ARRAY).setLogicalType(LogicalTypes.JSON).setConverted_type(ConvertedType.JSON);
            case INT -> integer(type.bits(), type.variety());
            case DOUBLE -> of(type.bits() == Double.SIZE ? Type.DOUBLE : Type.FLOAT);
            case BOOLEAN -> of(Type.BOOLEAN);
            case DATE -> of(Type.INT32).setLogicalType(LogicalTypes.DATE).setConverted_type(ConvertedType.DATE);
            case TIME, TIMESTAMP -> WideTimestamps.areOf(type) ? of(Type.INT96) : clock(type);
            case DECIMAL -> decimal(type.precision(), type.scale());
        };
    }

    private static SchemaElement of(Type physical) {
        return new SchemaElement("").setType(physical);
    }

    private static SchemaElement text(DataType.Variety variety) {
        return switch (variety) {
            case BINARY -> of(Type.BYTE_ARRAY);
            case UUID ->
                of(Type.FIXED_LEN_BYTE_ARRAY)
                        .setType_length(Binaries.UUID_BYTES)
                        .setLogicalType(LogicalType.UUID(new UUIDType()));
            default -> of(Type.BYTE_ARRAY).setLogicalType(LogicalTypes.UTF8).setConverted_type(ConvertedType.UTF8);
        };
    }

    private static SchemaElement integer(int bits, DataType.Variety variety) {
        boolean signed = variety != DataType.Variety.UNSIGNED;
        SchemaElement element = of(bits > Integer.SIZE ? Type.INT64 : Type.INT32);
        return signed && bits >= Integer.SIZE
                ? element
                : element.setLogicalType(LogicalType.INTEGER(new IntType((byte) bits, signed)))
                        .setConverted_type(ConvertedType.valueOf((signed ? "INT_" : "UINT_") + bits));
    }

    private static SchemaElement clock(DataType type) {
        boolean utc = type.zone() == DataType.Zone.UTC;
        boolean isTime = type.base() == DataType.Base.TIME;
        TimeUnit unit = switch (type.unit()) {
            case MILLIS -> TimeUnit.MILLIS(new MilliSeconds());
            case MICROS -> TimeUnit.MICROS(new MicroSeconds());
            case NANOS -> TimeUnit.NANOS(new NanoSeconds());
        };
        SchemaElement element = of(isTime && unit.isSetMILLIS() ? Type.INT32 : Type.INT64)
                .setLogicalType(
                        isTime
                                ? LogicalType.TIME(new TimeType(utc, unit))
                                : LogicalType.TIMESTAMP(new TimestampType(utc, unit)));
        return unit.isSetNANOS()
                ? element
                : element.setConverted_type(ConvertedType.valueOf(type.base() + "_" + type.unit()));
    }

    private static SchemaElement decimal(int precision, int scale) {
        SchemaElement element = new SchemaElement("")
                .setLogicalType(LogicalTypes.DECIMAL(scale, precision))
                .setConverted_type(ConvertedType.DECIMAL)
                .setPrecision(precision)
                .setScale(scale);

        return element.setType(Type.FIXED_LEN_BYTE_ARRAY)
                .setType_length(BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1);
    }
}
