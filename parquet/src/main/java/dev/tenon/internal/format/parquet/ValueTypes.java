package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Unit;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.format.parquet.ValueType.Order;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;

/** Matches Parquet's types with tenon's. */
final class ValueTypes {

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
            case INT96 -> new ClockType(width, DataType.timestamp(Unit.NANOS, Zone.EITHER));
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
            TimestampType stamp = logical.getTIMESTAMP();
            return new ClockType(
                    Long.BYTES,
                    DataType.timestamp(unitOf(stamp.getUnit()), stamp.isIsAdjustedToUTC() ? Zone.UTC : Zone.LOCAL));
        }
        if (logical.isSetTIME()) {
            TimeType time = logical.getTIME();
            return new ClockType(
                    width, DataType.time(unitOf(time.getUnit()), time.isIsAdjustedToUTC() ? Zone.UTC : Zone.LOCAL));
        }
        if (logical.isSetINTEGER()) {
            return new IntegerType(
                    width,
                    logical.getINTEGER().getBitWidth(),
                    logical.getINTEGER().isIsSigned() ? Order.SIGNED : Order.UNSIGNED);
        }
        ConvertedType converted = logical.isSetDATE() ? ConvertedType.DATE : leaf.getConverted_type();
        return switch (converted == null ? ConvertedType.INT_64 : converted) {
            case DATE -> new ClockType(Integer.BYTES, DataType.of(Base.DATE));
            case TIME_MILLIS -> new ClockType(width, DataType.time(Unit.MILLIS, Zone.UTC));
            case TIME_MICROS -> new ClockType(width, DataType.time(Unit.MICROS, Zone.UTC));
            case TIMESTAMP_MILLIS -> new ClockType(Long.BYTES, DataType.timestamp(Unit.MILLIS, Zone.UTC));
            case TIMESTAMP_MICROS -> new ClockType(Long.BYTES, DataType.timestamp(Unit.MICROS, Zone.UTC));
            case INT_8 -> new IntegerType(width, Byte.SIZE, Order.SIGNED);
            case INT_16 -> new IntegerType(width, Short.SIZE, Order.SIGNED);
            case UINT_8 -> new IntegerType(width, Byte.SIZE, Order.UNSIGNED);
            case UINT_16 -> new IntegerType(width, Short.SIZE, Order.UNSIGNED);
            case UINT_32, UINT_64 -> new IntegerType(width, width * Byte.SIZE, Order.UNSIGNED);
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

    static boolean isDecimal(SchemaElement leaf) {
        return logicalTypeOf(leaf).isSetDECIMAL() || leaf.getConverted_type() == ConvertedType.DECIMAL;
    }

    private static ValueType decimal(SchemaElement leaf, int width, boolean bigEndian) {
        LogicalType logical = logicalTypeOf(leaf);
        int precision = logical.isSetDECIMAL() ? logical.getDECIMAL().getPrecision() : leaf.getPrecision();
        int scale = logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : leaf.getScale();
        ValueType.require(scale >= 0 && scale <= Math.min(precision, bigEndian ? MAX_SCALE : Digits.LONG_DIGITS));
        return new DecimalType(width, bigEndian, precision, scale);
    }

    private static Unit unitOf(TimeUnit unit) {
        ValueType.require(unit.isSet());
        return unit.isSetMILLIS() ? Unit.MILLIS : unit.isSetMICROS() ? Unit.MICROS : Unit.NANOS;
    }
}
