package dev.tenon.internal.format.orc;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.Booleans;
import dev.tenon.internal.data.type.Calendars;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.data.type.Ticks;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.format.typed.Finisher;
import dev.tenon.internal.format.typed.StoredValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.orc.TypeDescription;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.Decimal64ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.ListColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.MapColumnVector;
import org.apache.orc.storage.ql.exec.vector.MultiValuedColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.UnionColumnVector;
import org.jspecify.annotations.Nullable;

/** Spells the values in the library's vectors. A union's value is that of its branch. */
final class VectorValues {
    private static final int MILLIS_PER_SECOND = 1000;

    private final Finisher finisher;

    VectorValues(Finisher finisher) {
        this.finisher = finisher;
    }

    StoredValue of(TypeDescription type, ColumnVector vector) {
        StoredValue present = present(type, vector);
        // A nested vector's members say for themselves whether they repeat.
        boolean mayRepeat = type.getCategory().isPrimitive();
        return (row, out) -> {
            int place = vector.isRepeating ? 0 : row;
            return vector.noNulls || !vector.isNull[place] ? present.append(mayRepeat ? place : row, out) : Kind.NULL;
        };
    }

    private StoredValue present(TypeDescription type, ColumnVector vector) {
        List<TypeDescription> children = type.getChildren();
        return switch (type.getCategory()) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, DATE -> wholeNumbers(type, (LongColumnVector) vector);
            case FLOAT -> floating(new Doubles(Float.SIZE), (DoubleColumnVector) vector);
            case DOUBLE -> floating(new Doubles(Double.SIZE), (DoubleColumnVector) vector);
            case DECIMAL -> decimals(type.getScale(), vector);
            case STRING, CHAR, VARCHAR ->
                (row, out) -> finisher.string(copy((BytesColumnVector) vector, row, out), out);
            case BINARY, Geometry, Geography ->
                (row, out) -> finisher.binary(copy((BytesColumnVector) vector, row, out), out);
            case TIMESTAMP -> timestamps(Zone.LOCAL, (TimestampColumnVector) vector);
            case TIMESTAMP_INSTANT -> timestamps(Zone.UTC, (TimestampColumnVector) vector);
            case STRUCT ->
                StoredValue.struct(type.getFieldNames(), all(children, ((StructColumnVector) vector).fields), finisher);
            case LIST ->
                entries((ListColumnVector) vector, null, of(children.get(0), ((ListColumnVector) vector).child));
            case MAP -> {
                MapColumnVector maps = (MapColumnVector) vector;
                yield entries(maps, of(children.get(0), maps.keys), of(children.get(1), maps.values));
            }
            case UNION -> {
                UnionColumnVector unions = (UnionColumnVector) vector;
                List<StoredValue> branches = all(children, unions.fields);
                yield (row, out) -> branches.get(unions.tags[row]).append(row, out);
            }
        };
    }

    private List<StoredValue> all(List<TypeDescription> types, ColumnVector[] vectors) {
        return IntStream.range(0, vectors.length)
                .mapToObj(index -> of(types.get(index), vectors[index]))
                .toList();
    }

    private static StoredValue wholeNumbers(TypeDescription type, LongColumnVector longs) {
        if (type.getCategory() == TypeDescription.Category.BOOLEAN) {
            return (row, out) -> {
                out.append(Booleans.textOf(longs.vector[row] != 0));
                return Kind.BOOLEAN;
            };
        }
        boolean isDate = type.getCategory() == TypeDescription.Category.DATE;
        if (isDate || OrcTypes.isSparkClock(type)) {
            Ticks ticks = new Ticks(DataType.of(isDate ? Base.DATE : Base.TIMESTAMP));
            return (row, out) -> {
                ticks.append(longs.vector[row], Calendars.PROLEPTIC, out);
                return Kind.TEMPORAL;
            };
        }
        return (row, out) -> {
            Digits.append(longs.vector[row], out);
            return Kind.NUMBER;
        };
    }

    private static StoredValue floating(Doubles printer, DoubleColumnVector doubles) {
        return (row, out) -> {
            printer.append(doubles.vector[row], out);
            return Kind.NUMBER;
        };
    }

    private static StoredValue decimals(int scale, ColumnVector vector) {
        return (row, out) -> {
            if (vector instanceof Decimal64ColumnVector unscaled) {
                Digits.appendScaled(unscaled.vector[row], scale, out);
            } else {
                BigDecimal number = ((DecimalColumnVector) vector)
                        .vector[row]
                        .getHiveDecimal()
                        .bigDecimalValue();
                out.append(number.setScale(Math.max(scale, number.scale())).toPlainString());
            }
            return Kind.NUMBER;
        };
    }

    /** Returns where the copy starts. */
    private static int copy(BytesColumnVector bytes, int row, Block out) {
        int start = out.length();
        if (bytes.length[row] != 0) {
            out.append(bytes.vector[row], bytes.start[row], bytes.length[row]);
        }
        return start;
    }

    private static StoredValue timestamps(Zone zone, TimestampColumnVector times) {
        return (row, out) -> {
            // Arrow gives a time before 1970 negative nanoseconds, whose milliseconds are in both numbers.
            long second = Math.floorDiv(times.time[row] - times.nanos[row] / 1_000_000, MILLIS_PER_SECOND);
            long nanoOfDay = Math.floorMod(second, Times.SECONDS_PER_DAY) * Times.NANOS_PER_SECOND + times.nanos[row];
            Times.appendTimestamp(Math.floorDiv(second, Times.SECONDS_PER_DAY), nanoOfDay, zone, out);
            return Kind.TEMPORAL;
        };
    }

    /** A list has no keys. */
    private StoredValue entries(MultiValuedColumnVector vector, @Nullable StoredValue keys, StoredValue values) {
        return (row, out) -> {
            out.append((byte) (keys == null ? '[' : '{'));
            int first = Math.toIntExact(vector.offsets[row]);
            for (int entry = first; entry - first < vector.lengths[row]; entry++) {
                if (entry > first) {
                    out.append((byte) ',');
                }
                int start = out.length();
                if (keys != null) {
                    finisher.key(keys.append(entry, out), start, out);
                    start = out.length();
                }
                finisher.member(values.append(entry, out), start, out);
            }
            out.append((byte) (keys == null ? ']' : '}'));
            return Kind.NESTED;
        };
    }
}
