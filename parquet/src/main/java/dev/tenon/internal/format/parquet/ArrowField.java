package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.arrow.flatbuf.DateUnit;
import org.apache.arrow.flatbuf.TimeUnit;
import org.apache.arrow.flatbuf.Type;

/**
 * A field of an Arrow schema.
 *
 * @param type one of {@link Type}'s codes
 * @param numbers the type's parameters, in the order of its table; a flag is 0 or 1
 * @param zone a timestamp's, or empty
 * @param indexType that of a dictionary's indices, as the numbers of an integer; none if it is no dictionary
 */
record ArrowField(
        String name,
        boolean nullable,
        byte type,
        List<Integer> numbers,
        String zone,
        List<Integer> indexType,
        List<ArrowField> children,
        Map<String, String> metadata)
        implements Serializable {

    /** What Arrow reads a field as when it is told nothing else. */
    static ArrowField of(Field field) {
        List<ArrowField> children = new ArrayList<>();
        for (Field child : field.children()) {
            children.add(of(child));
        }
        return switch (field.form()) {
            case LEAF -> ofLeaf(field);
            case STRUCT -> group(field, Type.Struct_, children);
            case LIST -> group(field, Type.List, children);
            case MAP ->
                group(field, Type.Map, List.of(group(field.named("key_value").asRequired(), Type.Struct_, children)));
        };
    }

    private static ArrowField ofLeaf(Field field) {
        ValueType stored = ValueTypes.of(field.element());
        DataType type = stored.columnType;
        int unit = switch (type.unit()) {
            case MILLIS -> TimeUnit.MILLISECOND;
            case MICROS -> TimeUnit.MICROSECOND;
            case NANOS -> TimeUnit.NANOSECOND;
        };
        int bits = stored.width * Byte.SIZE;
        if (ValueTypes.logicalTypeOf(field.element()).isSetUNKNOWN()) {
            return leaf(field, Type.Null, "");
        }
        if (stored instanceof IntegerType) {
            return leaf(
                    field,
                    Type.Int,
                    "",
                    type.base() == Base.INT ? type.bits() : bits,
                    stored.order == ValueType.Order.SIGNED ? 1 : 0);
        }
        return switch (type.base()) {
            case DECIMAL ->
                leaf(
                        field,
                        Type.Decimal,
                        "",
                        type.precision(),
                        type.scale(),
                        type.precision() > DataType.MAX_PRECISION ? 256 : 128);
            case DOUBLE -> leaf(field, Type.FloatingPoint, "", bits / Float.SIZE);
            case BOOLEAN -> leaf(field, Type.Bool, "");
            case DATE -> leaf(field, Type.Date, "", DateUnit.DAY);
            case TIME -> leaf(field, Type.Time, "", unit, bits);
            case TIMESTAMP -> leaf(field, Type.Timestamp, type.zone() == Zone.UTC ? "UTC" : "", unit);
            default ->
                stored.width != ValueType.VARIABLE
                        ? leaf(field, Type.FixedSizeBinary, "", stored.width)
                        : leaf(field, stored.isText() ? Type.Utf8 : Type.Binary, "");
        };
    }

    private static ArrowField leaf(Field field, byte type, String zone, int... numbers) {
        return new ArrowField(
                field.name(),
                field.optional(),
                type,
                Arrays.stream(numbers).boxed().toList(),
                zone,
                List.of(),
                List.of(),
                Map.of());
    }

    private static ArrowField group(Field field, byte type, List<ArrowField> children) {
        return new ArrowField(field.name(), field.optional(), type, List.of(), "", List.of(), children, Map.of());
    }

    /** Wider offsets and other layouts in memory do not count, so that such a column still equals one without. */
    boolean saysMoreThanParquet() {
        boolean saysMore = type == Type.Duration
                || type == Type.FixedSizeList
                || type == Type.Interval
                || !(zone.isEmpty() || zone.equals("UTC"))
                || !indexType.isEmpty()
                || !metadata.isEmpty();
        for (ArrowField child : children) {
            saysMore |= child.saysMoreThanParquet();
        }
        return saysMore;
    }

    /** It is nullable, as an outer join needs. */
    ArrowField asColumn(String newName) {
        return new ArrowField(newName, /* nullable= */ true, type, numbers, zone, indexType, children, metadata);
    }
}
