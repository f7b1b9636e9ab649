package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.format.parquet.ClockType.Zone;
import dev.tenon.internal.format.parquet.ValueType.Order;
import java.math.BigInteger;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.LogicalTypes;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;

/** Matches Parquet's types with tenon's. */
final class ValueTypes {
    private static final int INT_DIGITS = 9;
    private static final int MAX_SCALE = 1000;

    private ValueTypes() {}

    /**
     * The type of a leaf of a schema. A logical type that is unknown here reads as its physical type.
     *
     * @throws IllegalArgumentException if the logical type cannot be stored in the physical one
     */
    static ValueType of(SchemaElement leaf) {
        int width = switch (leaf.getType()) {
            case BOOLEAN -> 1;
            case INT32, FLOAT -> Integer.BYTES;
            case INT64, DOUBLE -> Long.BYTES;
            case INT96 -> ClockType.INT96_BYTES;
            case BYTE_ARRAY -> ValueType.VARIABLE;
            case FIXED_LEN_BYTE_ARRAY -> Math.max(0, leaf.getType_length());
        };
        ValueType type = switch (leaf.getType()) {
            case BOOLEAN -> new BooleanType();
            case FLOAT, DOUBLE -> new FloatingType(width, /* checksDigits= */ false);
            case INT96 -> new ClockType(width, Base.TIMESTAMP, ClockType.NANOS, Zone.LOCAL);
            case INT32, INT64 -> ofInteger(leaf, width);
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ofBytes(leaf, width);
        };
        ValueType.require(type.width == width);
        return type;
    }

    private static ValueType ofInteger(SchemaElement leaf, int width) {
        LogicalType logical = logicalTypeOf(leaf);
        if (isDecimal(leaf)) {
            return decimal(leaf, width, /* bigEndian= */ false);
        }
        if (logical.isSetTIMESTAMP()) {
            int scale = scaleOf(logical.getTIMESTAMP().getUnit());
            return new ClockType(
                    Long.BYTES,
                    Base.TIMESTAMP,
                    scale,
                    logical.getTIMESTAMP().isIsAdjustedToUTC() ? Zone.UTC : Zone.LOCAL);
        }
        if (logical.isSetTIME()) {
            return new ClockType(
                    width,
                    Base.TIME,
                    scaleOf(logical.getTIME().getUnit()),
                    logical.getTIME().isIsAdjustedToUTC() ? Zone.UTC : Zone.LOCAL);
        }
        if (logical.isSetINTEGER()) {
            return new IntegerType(
                    width,
                    logical.getINTEGER().getBitWidth(),
                    logical.getINTEGER().isIsSigned() ? Order.SIGNED : Order.UNSIGNED);
        }
        ConvertedType converted = logical.isSetDATE() ? ConvertedType.DATE : leaf.getConverted_type();
        return switch (converted == null ? ConvertedType.INT_64 : converted) {
            case DATE -> new DateType();
            case TIME_MILLIS -> new ClockType(width, Base.TIME, ClockType.MILLIS, Zone.UTC);
            case TIME_MICROS -> new ClockType(width, Base.TIME, ClockType.MICROS, Zone.UTC);
            case TIMESTAMP_MILLIS -> new ClockType(Long.BYTES, Base.TIMESTAMP, ClockType.MILLIS, Zone.UTC);
            case TIMESTAMP_MICROS -> new ClockType(Long.BYTES, Base.TIMESTAMP, ClockType.MICROS, Zone.UTC);
            case UINT_8, UINT_16, UINT_32, UINT_64 -> new IntegerType(width, width * Byte.SIZE, Order.UNSIGNED);
            default -> new IntegerType(width, width * Byte.SIZE, Order.SIGNED);
        };
    }

    private static ValueType ofBytes(SchemaElement leaf, int width) {
        LogicalType logical = logicalTypeOf(leaf);
        ConvertedType converted = leaf.getConverted_type();
        if (isDecimal(leaf)) {
            return decimal(leaf, width, /* bigEndian= */ true);
        }
        if (logical.isSetUUID()) {
            return new UuidType();
        }
        if (logical.isSetFLOAT16()) {
            return new FloatingType(Short.BYTES, /* checksDigits= */ false);
        }
        if (converted == ConvertedType.INTERVAL) {
            return new IntervalType();
        }
        boolean text = logical.isSetSTRING()
                || logical.isSetENUM()
                || logical.isSetJSON()
                || converted == ConvertedType.UTF8
                || converted == ConvertedType.ENUM
                || converted == ConvertedType.JSON;
        return new BytesType(width, !text, text || !logical.isSet() ? Order.BYTES : Order.NONE);
    }

    static LogicalType logicalTypeOf(SchemaElement element) {
        return element.isSetLogicalType() ? element.getLogicalType() : new LogicalType();
    }

    private static boolean isDecimal(SchemaElement leaf) {
        return logicalTypeOf(leaf).isSetDECIMAL() || leaf.getConverted_type() == ConvertedType.DECIMAL;
    }

    private static ValueType decimal(SchemaElement leaf, int width, boolean bigEndian) {
        LogicalType logical = logicalTypeOf(leaf);
        int precision = logical.isSetDECIMAL() ? logical.getDECIMAL().getPrecision() : leaf.getPrecision();
        int scale = logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : leaf.getScale();
        ValueType.require(scale >= 0 && scale <= Math.min(precision, bigEndian ? MAX_SCALE : Digits.LONG_DIGITS));
        return new DecimalType(width, bigEndian, precision, scale);
    }

    private static int scaleOf(TimeUnit unit) {
        ValueType.require(unit.isSet());
        return unit.isSetMILLIS() ? ClockType.MILLIS : unit.isSetMICROS() ? ClockType.MICROS : ClockType.NANOS;
    }

    /** How a column that was not read from Parquet is stored. Values of mixed kinds are kept as their text. */
    static SchemaElement elementFor(DataType type) {
        SchemaElement element = new SchemaElement("");
        return switch (type.base()) {
            case TEXT, MIXED ->
                element.setType(Type.BYTE_ARRAY)
                        .setLogicalType(LogicalTypes.UTF8)
                        .setConverted_type(ConvertedType.UTF8);
            case NESTED ->
                element.setType(Type.BYTE_ARRAY)
                        .setLogicalType(LogicalTypes.JSON)
                        .setConverted_type(ConvertedType.JSON);
            case INT -> element.setType(Type.INT64);
            case DOUBLE -> element.setType(Type.DOUBLE);
            case BOOLEAN -> element.setType(Type.BOOLEAN);
            case DATE ->
                element.setType(Type.INT32).setLogicalType(LogicalTypes.DATE).setConverted_type(ConvertedType.DATE);
            case TIME -> ClockType.inMicros(Base.TIME, Zone.LOCAL);
            case TIMESTAMP -> ClockType.inMicros(Base.TIMESTAMP, Zone.LOCAL);
            case DECIMAL -> decimalElement(type.precision(), type.scale());
        };
    }

    /** What parses the values of such a column. It trusts their text less than text that came from Parquet. */
    static ValueType parserFor(DataType type) {
        return switch (type.base()) {
            case DOUBLE -> new FloatingType(Double.BYTES, /* checksDigits= */ true);
            case TIME, TIMESTAMP -> new ClockType(Long.BYTES, type.base(), ClockType.MICROS, Zone.AS_FIRST_VALUE);
            default -> of(elementFor(type));
        };
    }

    private static SchemaElement decimalElement(int precision, int scale) {
        SchemaElement element = new SchemaElement("")
                .setLogicalType(LogicalTypes.DECIMAL(scale, precision))
                .setConverted_type(ConvertedType.DECIMAL)
                .setPrecision(precision)
                .setScale(scale);
        if (precision <= Digits.LONG_DIGITS) {
            return element.setType(precision <= INT_DIGITS ? Type.INT32 : Type.INT64);
        }
        return element.setType(Type.FIXED_LEN_BYTE_ARRAY)
                .setType_length(BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1);
    }
}
