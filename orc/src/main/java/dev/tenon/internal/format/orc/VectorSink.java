package dev.tenon.internal.format.orc;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.Booleans;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.data.type.Decimals;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.data.type.Integers;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.Ticks;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.format.typed.ValueSink;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.storage.common.type.HiveDecimal;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DateColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.ListColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.MapColumnVector;
import org.apache.orc.storage.ql.exec.vector.MultiValuedColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;

/** Puts values into one of the library's vectors. */
abstract class VectorSink implements ValueSink {
    private static final int MILLIS_PER_SECOND = 1000;
    private static final int NANOS_PER_MILLI = 1_000_000;

    final ColumnVector vector;

    /** Where the next value goes. */
    int row;

    private VectorSink(ColumnVector vector) {
        this.vector = vector;
    }

    /** Takes the vector of the type that {@link OrcTypes} stores this one as. */
    static VectorSink of(DataType type, ColumnVector vector) {
        return type.members().isEmpty() ? new LeafSink(vector, setterFor(type, vector)) : new GroupSink(type, vector);
    }

    void moveTo(int place) {
        row = place;
        if (place >= vector.isNull.length) {
            vector.ensureSize(2 * place, true);
        }
    }

    @Override
    public void addNull() {
        vector.noNulls = false;
        vector.isNull[row] = true;
    }

    private interface Setter {
        void set(int row, byte[] text, int from, int to);
    }

    private static Setter setterFor(DataType type, ColumnVector vector) {
        if (vector instanceof BytesColumnVector bytes) {
            return type.variety() == Variety.BINARY
                    ? binaries(bytes)
                    : (row, text, from, to) -> bytes.setVal(row, text, from, to - from);
        } else if (vector instanceof DoubleColumnVector doubles) {
            return type.bits() == Double.SIZE
                    ? (row, text, from, to) -> doubles.vector[row] = Doubles.parseExactly(text, from, to)
                    : (row, text, from, to) -> doubles.vector[row] = Doubles.parseFloat(text, from, to);
        } else if (vector instanceof DecimalColumnVector decimals) {
            return (row, text, from, to) -> {
                BigInteger unscaled = Decimals.parse(text, from, to, type.precision(), type.scale());
                decimals.vector[row].set(HiveDecimal.create(new BigDecimal(unscaled, type.scale())));
            };
        } else if (vector instanceof TimestampColumnVector times) {
            return timestamps(new Ticks(type), times.setUsingProlepticCalendar(true));
        } else if (vector instanceof DateColumnVector dates) {
            dates.setUsingProlepticCalendar(true);
            Ticks days = new Ticks(type);
            TimeReader time = new TimeReader(Notation.STANDARD);
            return (row, text, from, to) -> dates.vector[row] = Math.toIntExact(days.parse(text, from, to, time));
        }
        LongColumnVector longs = (LongColumnVector) vector;
        return switch (type.base()) {
            case BOOLEAN -> (row, text, from, to) -> longs.vector[row] = Booleans.parse(text, from, to) ? 1 : 0;
            case INT ->
                (row, text, from, to) ->
                        longs.vector[row] = Integers.parseSigned(text, from, to, Integers.signedBits(type));
            default ->
                (row, text, from, to) -> {
                    long unscaled = Decimals.parseShort(text, from, to, type.precision(), type.scale());
                    longs.vector[row] = unscaled != Decimals.NOT_SHORT
                            ? unscaled
                            : Decimals.parse(text, from, to, type.precision(), type.scale())
                                    .longValueExact();
                };
        };
    }

    private static Setter binaries(BytesColumnVector bytes) {
        Block parsed = new Block(0);
        return (row, text, from, to) -> {
            parsed.clear();
            Binaries.parse(text, from, to, parsed);
            bytes.setVal(row, parsed.bytes(), 0, parsed.length());
        };
    }

    private static Setter timestamps(Ticks ticks, TimestampColumnVector times) {
        times.setIsUTC(true);
        TimeReader time = new TimeReader(Notation.STANDARD);
        return (row, text, from, to) -> {
            ticks.read(text, from, to, time);
            long millis =
                    Math.multiplyExact(time.epochSecond(), MILLIS_PER_SECOND) + time.nanoOfSecond() / NANOS_PER_MILLI;
            // ORC rounds seconds toward 1970, and so would store the last one before it as the first one after.
            if (millis < 0 && millis > -MILLIS_PER_SECOND) {
                throw new ArithmeticException();
            }
            times.time[row] = millis;
            times.nanos[row] = time.nanoOfSecond();
        };
    }

    private static final class LeafSink extends VectorSink implements ValueSink.Leaf {
        private final Setter setter;

        LeafSink(ColumnVector vector, Setter setter) {
            super(vector);
            this.setter = setter;
        }

        @Override
        public void add(byte[] text, int from, int to) {
            setter.set(row, text, from, to);
        }
    }

    private static final class GroupSink extends VectorSink implements ValueSink.Group {
        private final DataType type;
        private final List<VectorSink> members = new ArrayList<>();

        GroupSink(DataType type, ColumnVector vector) {
            super(vector);
            this.type = type;
            ColumnVector[] children = vector instanceof StructColumnVector struct
                    ? struct.fields
                    : vector instanceof MapColumnVector map
                            ? new ColumnVector[] {map.keys, map.values}
                            : new ColumnVector[] {((ListColumnVector) vector).child};
            for (Column member : type.members()) {
                members.add(of(member.type(), children[members.size()]));
            }
        }

        @Override
        public DataType type() {
            return type;
        }

        @Override
        public List<VectorSink> members() {
            return members;
        }

        @Override
        public void begin() {
            if (vector instanceof MultiValuedColumnVector entries) {
                entries.offsets[row] = entries.childCount;
            } else {
                moveMembersTo(row);
            }
        }

        @Override
        public void beginEntry(int number) {
            moveMembersTo(((MultiValuedColumnVector) vector).childCount++);
        }

        private void moveMembersTo(int place) {
            for (VectorSink member : members) {
                member.moveTo(place);
            }
        }

        @Override
        public void end(int count) {
            if (vector instanceof MultiValuedColumnVector entries) {
                entries.lengths[row] = count;
            }
        }
    }
}
