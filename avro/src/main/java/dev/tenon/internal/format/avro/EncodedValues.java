package dev.tenon.internal.format.avro;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.Booleans;
import dev.tenon.internal.data.type.Calendars;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.data.type.Decimals;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.data.type.Intervals;
import dev.tenon.internal.data.type.Ticks;
import dev.tenon.internal.format.typed.Finisher;
import dev.tenon.internal.format.typed.StoredValue;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;

/** Spells the values of a block as it decodes them, and makes no objects of them. A union's value is that of its branch. */
final class EncodedValues {
    private static final int MAX_BIG_SCALE = 1000;

    private final Finisher finisher;
    private final Calendars calendar;
    private final Map<String, StoredValue> records = new HashMap<>();
    private final Block stored = new Block(0);
    private BinaryDecoder in = DecoderFactory.get().binaryDecoder(new byte[0], null);
    private int blockBytes;
    private int depth;

    EncodedValues(Finisher finisher, Calendars calendar) {
        this.finisher = finisher;
        this.calendar = calendar;
    }

    void start(ByteBuffer block) {
        blockBytes = block.remaining();
        in = DecoderFactory.get().binaryDecoder(block.array(), block.arrayOffset() + block.position(), blockBytes, in);
    }

    boolean isAtEnd() throws IOException {
        return in.isEnd();
    }

    void skip(Schema schema) throws IOException {
        GenericDatumReader.skip(schema, in);
    }

    StoredValue of(Schema schema) {
        return switch (schema.getType()) {
            case NULL -> (place, out) -> Kind.NULL;
            case RECORD -> record(schema);
            case ARRAY -> entries(null, of(schema.getElementType()));
            case MAP -> entries(of(Schema.create(Schema.Type.STRING)), of(schema.getValueType()));
            case UNION -> {
                StoredValue[] branches =
                        schema.getTypes().stream().map(this::of).toArray(StoredValue[]::new);
                yield (place, out) -> branches[in.readIndex()].append(place, out);
            }
            case STRING -> (place, out) -> finisher.string(copy(in.readLong(), out), out);
            case ENUM ->
                (place, out) -> {
                    out.append(schema.getEnumSymbols().get(in.readEnum()));
                    return Kind.TEXT;
                };
            case BOOLEAN ->
                (place, out) -> {
                    out.append(Booleans.textOf(in.readBoolean()));
                    return Kind.BOOLEAN;
                };
            case FLOAT -> floating(Float.SIZE);
            case DOUBLE -> floating(Double.SIZE);
            case INT, LONG -> wholeNumbers(AvroTypes.leafOf(schema));
            case BYTES, FIXED -> bytes(schema, AvroTypes.leafOf(schema));
        };
    }

    /** It is known by its name before its fields are, since one of them may be the same record. */
    private StoredValue record(Schema schema) {
        StoredValue known = records.get(schema.getFullName());
        if (known != null) {
            return known;
        }
        List<StoredValue> fields = new ArrayList<>();
        StoredValue struct = StoredValue.struct(
                schema.getFields().stream().map(AvroTypes::nameOf).toList(), fields, finisher);
        StoredValue bounded = (place, out) -> {
            Unreadable.checkDepth(++depth);
            int kind = struct.append(place, out);
            depth--;
            return kind;
        };
        records.put(schema.getFullName(), bounded);
        schema.getFields().forEach(field -> fields.add(of(field.schema())));
        return bounded;
    }

    /** An array has no keys. */
    private StoredValue entries(@Nullable StoredValue keys, StoredValue values) {
        return (place, out) -> {
            out.append((byte) (keys == null ? '[' : '{'));
            int first = out.length();
            // A map's entries are counted as an array's are.
            for (long count = in.readArrayStart(); count > 0; count = count > 1 ? count - 1 : in.arrayNext()) {
                if (out.length() > first) {
                    out.append((byte) ',');
                }
                int start = out.length();
                if (keys != null) {
                    finisher.key(keys.append(place, out), start, out);
                    start = out.length();
                }
                finisher.member(values.append(place, out), start, out);
            }
            out.append((byte) (keys == null ? ']' : '}'));
            return Kind.NESTED;
        };
    }

    private StoredValue floating(int bits) {
        Doubles printer = new Doubles(bits);
        return (place, out) -> {
            printer.append(bits == Float.SIZE ? in.readFloat() : in.readDouble(), out);
            return Kind.NUMBER;
        };
    }

    private StoredValue wholeNumbers(DataType type) {
        if (type.base() == Base.INT) {
            return (place, out) -> {
                Digits.append(in.readLong(), out);
                return Kind.NUMBER;
            };
        }
        Ticks ticks = new Ticks(type);
        return (place, out) -> {
            long count = in.readLong();
            if (!ticks.isValid(count)) {
                return finisher.bad(Ticks.OUTSIDE_THE_DAY);
            }
            ticks.append(count, calendar, out);
            return Kind.TEMPORAL;
        };
    }

    private StoredValue bytes(Schema schema, DataType type) {
        boolean isFixed = schema.getType() == Schema.Type.FIXED;
        if (type.variety() == Variety.BINARY) {
            return (place, out) -> finisher.binary(copy(isFixed ? schema.getFixedSize() : in.readLong(), out), out);
        }
        return (place, out) -> {
            stored.clear();
            copy(isFixed ? schema.getFixedSize() : in.readLong(), stored);
            return appendStored(type, out);
        };
    }

    private int appendStored(DataType type, Block out) throws IOException {
        byte[] bytes = stored.bytes();
        if (type.variety() == Variety.UUID) {
            Binaries.appendUuid(bytes, 0, out);
        } else if (type.base() == Base.TEXT) {
            long millis = Integer.toUnsignedLong(Bytes.getInt(bytes, Long.BYTES));
            Intervals.append(
                    new Intervals.Interval(Bytes.getInt(bytes, 0), Bytes.getInt(bytes, Integer.BYTES), millis), out);
        } else if (stored.length() == 0) {
            return finisher.bad(Finisher.NO_DIGITS);
        } else if (type.base() == Base.DECIMAL) {
            Decimals.appendBigEndian(bytes, 0, stored.length(), type.scale(), out);
        } else {
            // It has a scale of its own, after its digits.
            Decoder parts = DecoderFactory.get().binaryDecoder(bytes, 0, stored.length(), null);
            ByteBuffer digits = parts.readBytes(null);
            BigDecimal number = new BigDecimal(
                    new BigInteger(digits.array(), digits.arrayOffset(), digits.limit()), parts.readInt());
            out.append(
                    number.scale() >= 0 && number.scale() <= MAX_BIG_SCALE
                            ? number.toPlainString()
                            : number.toString());
        }
        return type.isNumber() ? Kind.NUMBER : Kind.TEXT;
    }

    /** Returns where the copy starts. */
    private int copy(long length, Block out) throws IOException {
        Unreadable.unless(length >= 0 && length <= blockBytes);
        int start = out.skip((int) length);
        in.readFixed(out.bytes(), start, (int) length);
        return start;
    }
}
