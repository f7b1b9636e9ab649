package dev.tenon.internal.format.avro;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.Binaries;
import dev.tenon.internal.data.type.Booleans;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Variety;
import dev.tenon.internal.data.type.Decimals;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.data.type.Integers;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.Ticks;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.format.BlockStream;
import dev.tenon.internal.format.typed.ValueSink;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;

/** Encodes values by a schema of {@link OutputSchemas}. One thread uses an instance and its sinks. */
final class EncoderSinks {
    private static final int NULL_BRANCH = 0;
    private static final int VALUE_BRANCH = 1;

    private final Block encoded;
    private final Encoder out;
    private final Block scratch = new Block(0);
    private final TimeReader time = new TimeReader(Notation.STANDARD);

    EncoderSinks(Block encoded) {
        this.encoded = encoded;
        out = EncoderFactory.get().directBinaryEncoder(new BlockStream(encoded), null);
    }

    private interface TextEncoder {
        void encode(byte[] text, int from, int to) throws IOException;
    }

    ValueSink of(DataType type, Schema nullable) {
        Schema schema = nullable.getTypes().get(VALUE_BRANCH);
        List<Column> members = type.members();
        return switch (schema.getType()) {
            case RECORD ->
                new GroupSink(
                        type,
                        IntStream.range(0, members.size())
                                .mapToObj(field -> of(
                                        members.get(field).type(),
                                        schema.getFields().get(field).schema()))
                                .toList());
            case ARRAY -> new GroupSink(type, List.of(of(members.get(0).type(), schema.getElementType())));
            case MAP ->
                new GroupSink(type, List.of(new KeySink(), of(members.get(1).type(), schema.getValueType())));
            default -> new LeafSink(encoderOf(AvroTypes.leafOf(schema)));
        };
    }

    /** Takes the type that is stored, which may be wider than the column's. */
    private TextEncoder encoderOf(DataType type) {
        return switch (type.base()) {
            case BOOLEAN -> (text, from, to) -> out.writeBoolean(Booleans.parse(text, from, to));
            // An int is encoded as a long of the same value is.
            case INT -> (text, from, to) -> out.writeLong(Integers.parseSigned(text, from, to, type.bits()));
            case DOUBLE ->
                type.bits() == Double.SIZE
                        ? (text, from, to) -> out.writeDouble(Doubles.parseExactly(text, from, to))
                        : (text, from, to) -> out.writeFloat(Doubles.parseFloat(text, from, to));
            case DECIMAL ->
                (text, from, to) -> {
                    long unscaled = Decimals.parseShort(text, from, to, type.precision(), type.scale());
                    out.writeBytes((unscaled != Decimals.NOT_SHORT
                                    ? BigInteger.valueOf(unscaled)
                                    : Decimals.parse(text, from, to, type.precision(), type.scale()))
                            .toByteArray());
                };
            case DATE, TIME, TIMESTAMP -> {
                Ticks ticks = new Ticks(type);
                yield (text, from, to) -> {
                    long count = ticks.parse(text, from, to, time);
                    out.writeLong(type.base() == Base.DATE ? Math.toIntExact(count) : count);
                };
            }
            case TEXT, MIXED, NESTED -> type.variety() == Variety.BINARY ? this::encodeBinary : this::encodeString;
        };
    }

    private void encodeBinary(byte[] text, int from, int to) throws IOException {
        scratch.clear();
        Binaries.parse(text, from, to, scratch);
        out.writeBytes(scratch.bytes(), 0, scratch.length());
    }

    private void encodeString(byte[] text, int from, int to) throws IOException {
        out.writeBytes(text, from, to - from);
    }

    private abstract class NullableSink implements ValueSink {
        @Override
        public void addNull() throws IOException {
            out.writeIndex(NULL_BRANCH);
        }
    }

    private final class LeafSink extends NullableSink implements ValueSink.Leaf {
        private final TextEncoder encoder;

        LeafSink(TextEncoder encoder) {
            this.encoder = encoder;
        }

        @Override
        public void add(byte[] text, int from, int to) throws IOException {
            out.writeIndex(VALUE_BRANCH);
            encoder.encode(text, from, to);
        }
    }

    /** Avro's keys are strings, whatever they were. */
    private final class KeySink implements ValueSink.Leaf {
        @Override
        public void addNull() {
            throw new IllegalArgumentException();
        }

        @Override
        public void add(byte[] text, int from, int to) throws IOException {
            encodeString(text, from, to);
        }
    }

    private final class GroupSink extends NullableSink implements ValueSink.Group {
        private final DataType type;
        private final List<ValueSink> members;
        private int start;

        GroupSink(DataType type, List<ValueSink> members) {
            this.type = type;
            this.members = members;
        }

        @Override
        public DataType type() {
            return type;
        }

        @Override
        public List<ValueSink> members() {
            return members;
        }

        @Override
        public void begin() throws IOException {
            out.writeIndex(VALUE_BRANCH);
            start = encoded.length();
        }

        @Override
        public void beginEntry(int number) {}

        /** The count of entries goes before them, and is known only now. */
        @Override
        public void end(int entries) throws IOException {
            if (entries > 0) {
                scratch.clear();
                scratch.append(encoded.bytes(), start, encoded.length() - start);
                encoded.setLength(start);
                out.setItemCount(entries);
                out.writeFixed(scratch.bytes(), 0, scratch.length());
            }
            if (type.variety() != Variety.STRUCT) {
                out.writeArrayEnd();
            }
        }
    }
}
