package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.LongSupplier;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.bytestreamsplit.ByteStreamSplitValuesReaderForFLBA;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.column.values.deltastrings.DeltaByteArrayReader;
import org.apache.parquet.column.values.plain.BooleanPlainValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesReader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;

/**
 * The values of a page that has no dictionary, each in its plain encoding. parquet-java's readers need a page whole, so
 * they decode all but the two encodings that can be streamed.
 */
interface PageValues {
    /** Points {@code into} at the next value, until the next call. Its kind means nothing. */
    void next(Value into) throws IOException;

    static PageValues of(Encoding encoding, int entries, PageBody body, Type physical, int width) throws IOException {
        if (physical == Type.BOOLEAN) {
            ValuesReader bits = start(booleanReader(encoding), entries, body);
            return words(() -> bits.readBoolean() ? 1 : 0, width);
        }
        Unreadable.unless(encoding != Encoding.DELTA_BINARY_PACKED || physical == Type.INT32 || physical == Type.INT64);
        return switch (encoding) {
            case PLAIN -> plain(body, width);
            case DELTA_LENGTH_BYTE_ARRAY -> afterLengths(entries, body, width);
            case DELTA_BINARY_PACKED ->
                words(start(new DeltaBinaryPackingValuesReader(), entries, body)::readLong, width);
            case DELTA_BYTE_ARRAY -> byteArrays(start(new DeltaByteArrayReader(), entries, body), width);
            case BYTE_STREAM_SPLIT ->
                byteArrays(start(new ByteStreamSplitValuesReaderForFLBA(width), entries, body), width);
            default -> throw unknown(encoding);
        };
    }

    private static ValuesReader booleanReader(Encoding encoding) {
        return switch (encoding) {
            case PLAIN -> new BooleanPlainValuesReader();
            case RLE -> new RunLengthBitPackingHybridValuesReader(1);
            default -> throw unknown(encoding);
        };
    }

    static Unreadable unknown(Encoding encoding) {
        return new Unreadable("uses the encoding " + encoding + " where tenon cannot read it");
    }

    static PageValues plain(PageBody body, int width) {
        return into -> {
            int length = width == ValueType.VARIABLE ? body.takeInt() : width;
            int start = body.take(length);
            into.set(Kind.TEXT, body.bytes(), start, length);
        };
    }

    /** All the lengths come first, and the values after them can be streamed. */
    private static PageValues afterLengths(int entries, PageBody body, int width) throws IOException {
        Unreadable.unless(width == ValueType.VARIABLE);
        // More than packed lengths can take, with their headers and the padding of their last block.
        int mostBytes = (int) Math.min(body.remaining(), entries * 5L + (64 << 10));
        int lengthsStart = body.take(mostBytes);
        ByteBufferInputStream packed =
                ByteBufferInputStream.wrap(ByteBuffer.wrap(body.bytes(), lengthsStart, mostBytes));
        ValuesReader lengths = new DeltaBinaryPackingValuesReader();
        lengths.initFromPage(entries, packed);
        body.putBack(packed.available());
        return into -> {
            int length = lengths.readInteger();
            int start = body.take(length);
            into.set(Kind.TEXT, body.bytes(), start, length);
        };
    }

    /** Gives a reader the rest of the page, and returns it. */
    private static ValuesReader start(ValuesReader reader, int entries, PageBody body) throws IOException {
        int length = body.remaining();
        int start = body.take(length);
        reader.initFromPage(entries, ByteBufferInputStream.wrap(ByteBuffer.wrap(body.bytes(), start, length)));
        return reader;
    }

    private static PageValues words(LongSupplier source, int width) {
        byte[] value = new byte[Bytes.SLACK];
        return into -> {
            Bytes.putLong(value, 0, source.getAsLong());
            into.set(Kind.TEXT, value, 0, width);
        };
    }

    private static PageValues byteArrays(ValuesReader reader, int width) {
        Block value = new Block();
        return into -> {
            ByteBuffer bytes = reader.readBytes().toByteBuffer();
            int length = bytes.remaining();
            Unreadable.unless(width == ValueType.VARIABLE || length == width);
            bytes.get(value.reserve(length), 0, length);
            into.set(Kind.TEXT, value.bytes(), 0, length);
        };
    }
}
