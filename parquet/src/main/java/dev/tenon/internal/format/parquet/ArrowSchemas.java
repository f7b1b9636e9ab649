package dev.tenon.internal.format.parquet;

import com.google.flatbuffers.FlatBufferBuilder;
import com.google.flatbuffers.Table;
import dev.tenon.internal.format.typed.Unreadable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.arrow.flatbuf.DictionaryEncoding;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Int;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.MetadataVersion;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Timestamp;
import org.apache.arrow.flatbuf.Type;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the schema that Arrow keeps in a footer: a message of its stream format, in Base64. Arrow's own classes
 * for that would add its memory library and an object mapper to the start of most Parquet joins.
 */
final class ArrowSchemas {
    /** What comes before a message's length, except in the oldest files. */
    private static final int CONTINUATION = -1;

    private static final int MAX_FIELDS = 1 << 20;

    private int fieldCount;

    private ArrowSchemas() {}

    /** None if it cannot be read. */
    static List<ArrowField> read(String text) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text)).order(ByteOrder.LITTLE_ENDIAN);
            bytes.position(bytes.getInt(0) == CONTINUATION ? Long.BYTES : Integer.BYTES);
            Schema schema = (Schema) Message.getRootAsMessage(bytes).header(new Schema());
            ArrowSchemas reader = new ArrowSchemas();
            List<ArrowField> fields = new ArrayList<>();
            for (int index = 0; index < schema.fieldsLength(); index++) {
                fields.add(reader.read(schema.fields(index), 0));
            }
            return fields;
        } catch (RuntimeException e) {
            return List.of();
        }
    }

    private ArrowField read(Field field, int depth) {
        Unreadable.checkDepth(depth);
        Unreadable.unless(++fieldCount < MAX_FIELDS && field.typeType() < Type.names.length);
        List<ArrowField> children = new ArrayList<>();
        for (int index = 0; index < field.childrenLength(); index++) {
            children.add(read(field.children(index), depth + 1));
        }
        Map<String, String> metadata = new TreeMap<>();
        for (int index = 0; index < field.customMetadataLength(); index++) {
            KeyValue entry = field.customMetadata(index);
            metadata.put(entry.key(), Objects.requireNonNullElse(entry.value(), ""));
        }
        metadata.remove("PARQUET:field_id");
        String zone = field.typeType() == Type.Timestamp ? ((Timestamp) field.type(new Timestamp())).timezone() : null;
        return new ArrowField(
                Objects.requireNonNullElse(field.name(), ""),
                field.nullable(),
                field.typeType(),
                ((TypeTable) field.type(new TypeTable())).numbers(field.typeType()),
                zone == null ? "" : zone,
                indexTypeOf(field.dictionary()),
                children,
                metadata);
    }

    /** The files of a table may together have more values than a narrow signed index can count. */
    private static List<Integer> indexTypeOf(@Nullable DictionaryEncoding dictionary) {
        if (dictionary == null) {
            return List.of();
        }
        Int index = dictionary.indexType();
        return index == null || index.isSigned() ? List.of(Integer.SIZE, 1) : List.of(index.bitWidth(), 0);
    }

    static String write(List<ArrowField> fields) {
        FlatBufferBuilder out = new FlatBufferBuilder().forceDefaults(true);
        int vector = new ArrowSchemas().write(fields, out);
        Schema.startSchema(out);
        Schema.addFields(out, vector);
        int schema = Schema.endSchema(out);
        Message.startMessage(out);
        Message.addVersion(out, MetadataVersion.V5);
        Message.addHeaderType(out, MessageHeader.Schema);
        Message.addHeader(out, schema);
        out.finish(Message.endMessage(out));
        byte[] message = out.sizedByteArray();
        int paddedBytes = (message.length + Long.BYTES - 1) & -Long.BYTES;
        ByteBuffer framed = ByteBuffer.allocate(Long.BYTES + paddedBytes).order(ByteOrder.LITTLE_ENDIAN);
        return Base64.getEncoder()
                .encodeToString(framed.putInt(CONTINUATION)
                        .putInt(paddedBytes)
                        .put(message)
                        .array());
    }

    private int write(List<ArrowField> fields, FlatBufferBuilder out) {
        int[] written = new int[fields.size()];
        for (int index = 0; index < written.length; index++) {
            ArrowField field = fields.get(index);
            int[] metadata = field.metadata().entrySet().stream()
                    .mapToInt(entry -> KeyValue.createKeyValue(
                            out, out.createString(entry.getKey()), out.createString(entry.getValue())))
                    .toArray();
            int type = writeType(field.numbers(), field.zone(), out);
            int dictionary = field.indexType().isEmpty() ? 0 : writeDictionary(field.indexType(), out);
            int name = out.createString(field.name());
            int children = write(field.children(), out);
            int entries = out.createVectorOfTables(metadata);
            Field.startField(out);
            Field.addName(out, name);
            Field.addNullable(out, field.nullable());
            Field.addTypeType(out, field.type());
            Field.addType(out, type);
            if (dictionary != 0) {
                Field.addDictionary(out, dictionary);
            }
            Field.addChildren(out, children);
            Field.addCustomMetadata(out, entries);
            written[index] = Field.endField(out);
        }
        return out.createVectorOfTables(written);
    }

    /** It is never ordered, since tenon's dictionaries are in the order of the rows. */
    private int writeDictionary(List<Integer> indexType, FlatBufferBuilder out) {
        int index = writeType(indexType, "", out);
        DictionaryEncoding.startDictionaryEncoding(out);
        DictionaryEncoding.addId(out, fieldCount++);
        DictionaryEncoding.addIndexType(out, index);
        return DictionaryEncoding.endDictionaryEncoding(out);
    }

    private static int writeType(List<Integer> numbers, String zone, FlatBufferBuilder out) {
        int zoneText = zone.isEmpty() ? 0 : out.createString(zone);
        out.startTable(numbers.size() + 1);
        for (int slot = 0; slot < numbers.size(); slot++) {
            // The low bytes come first, so an int also serves where a short or a flag is read.
            out.addInt(slot, numbers.get(slot), 0);
        }
        if (zoneText != 0) {
            Timestamp.addTimezone(out, zoneText);
        }
        return out.endTable();
    }

    /** Any type's table. The generated classes, one for each type, have no common way to its numbers. */
    private static final class TypeTable extends Table {
        /** Each is read with its width in bytes, and the value that it has if it is left out. */
        List<Integer> numbers(byte type) {
            return switch (type) {
                case Type.Int -> List.of(number(0, 4, 0), number(1, 1, 0));
                case Type.Decimal -> List.of(number(0, 4, 0), number(1, 4, 0), number(2, 4, 128));
                case Type.Time -> List.of(number(0, 2, 1), number(1, 4, 32));
                case Type.Date, Type.Duration -> List.of(number(0, 2, 1));
                case Type.FloatingPoint, Type.Timestamp, Type.Interval -> List.of(number(0, 2, 0));
                case Type.FixedSizeBinary, Type.FixedSizeList -> List.of(number(0, 4, 0));
                default -> List.of();
            };
        }

        private int number(int slot, int width, int absent) {
            int offset = __offset(Integer.BYTES + Short.BYTES * slot);
            int at = bb_pos + offset;
            return offset == 0 ? absent : width == 4 ? bb.getInt(at) : width == 2 ? bb.getShort(at) : bb.get(at);
        }
    }
}
