package dev.tenon.internal.parquet;

import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Bytes;
import dev.tenon.internal.row.Kind;
import dev.tenon.internal.row.Value;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.column.values.deltastrings.DeltaByteArrayReader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;

/** The values of a page that has no dictionary, each in its plain encoding. */
interface PageValues {
    /** Points {@code into} at the next value, until the next call. Its kind means nothing. */
    void next(Value into) throws IOException;

    static PageValues of(Pages.Page page, PageBody body, Type physical, int width) throws IOException {
        if (physical == Type.BOOLEAN) {
            return booleans(page.encoding(), body);
        }
        return switch (page.encoding()) {
            case PLAIN -> plain(body, width);
            case BYTE_STREAM_SPLIT -> split(body, width);
            case DELTA_LENGTH_BYTE_ARRAY -> afterLengths(page, body, width);
            case DELTA_BINARY_PACKED, DELTA_BYTE_ARRAY -> new Deltas(page, body, physical, width);
            default -> throw unknown(page.encoding());
        };
    }

    static Unreadable unknown(Encoding encoding) {
        return new Unreadable("uses the encoding " + encoding + " where tenon cannot read it");
    }

    private static PageValues plain(PageBody body, int width) {
        return into -> {
            int length = width == ValueType.VARIABLE ? body.takeInt() : width;
            int start = body.take(length);
            into.set(Kind.TEXT, body.bytes(), start, length);
        };
    }

    private static PageValues booleans(Encoding encoding, PageBody body) throws IOException {
        byte[] falseAndTrue = {0, 1};
        if (encoding == Encoding.PLAIN) {
            return new PageValues() {
                /** The bits not yet taken, below a 1 that marks their end. */
                private int bits = 1;

                @Override
                public void next(Value into) throws IOException {
                    if (bits == 1) {
                        int start = body.take(1);
                        bits = 0x100 | (body.bytes()[start] & 0xFF);
                    }
                    into.set(Kind.TEXT, falseAndTrue, bits & 1, 1);
                    bits >>>= 1;
                }
            };
        }
        if (encoding != Encoding.RLE) {
            throw unknown(encoding);
        }
        int length = body.takeInt();
        RunDecoder runs = new RunDecoder();
        runs.start(body.bytes(), body.take(length), length, 1);
        int[] bit = new int[1];
        return into -> {
            runs.read(bit, 1);
            into.set(Kind.TEXT, falseAndTrue, bit[0], 1);
        };
    }

    /** The first bytes of all values, then their second bytes, and so on. */
    private static PageValues split(PageBody body, int width) {
        Unreadable.unless(width > 0 && body.remaining() % width == 0);
        int count = body.remaining() / width;
        byte[] value = new byte[width + Bytes.SLACK];
        return into -> {
            Unreadable.unless(body.remaining() > count * (width - 1));
            int start = body.take(1);
            for (int index = 0; index < width; index++) {
                value[index] = body.bytes()[start + index * count];
            }
            into.set(Kind.TEXT, value, 0, width);
        };
    }

    /** All the lengths come first, and the values after them can be streamed. */
    private static PageValues afterLengths(Pages.Page page, PageBody body, int width) throws IOException {
        Unreadable.unless(width == ValueType.VARIABLE);
        // More than packed lengths can take, with their headers and the padding of their last block.
        int mostBytes = (int) Math.min(body.remaining(), page.entries() * 5L + (64 << 10));
        int lengthsStart = body.take(mostBytes);
        ByteBufferInputStream packed =
                ByteBufferInputStream.wrap(ByteBuffer.wrap(body.bytes(), lengthsStart, mostBytes));
        ValuesReader lengths = new DeltaBinaryPackingValuesReader();
        lengths.initFromPage(page.entries(), packed);
        body.putBack(packed.available());
        return into -> {
            int length = lengths.readInteger();
            int start = body.take(length);
            into.set(Kind.TEXT, body.bytes(), start, length);
        };
    }

    /** Numbers as differences, and byte arrays that share their start with the one before. */
    final class Deltas implements PageValues {
        private final ValuesReader reader;
        private final boolean numbers;
        private final int width;
        private final Block value = new Block();

        Deltas(Pages.Page page, PageBody body, Type physical, int width) throws IOException {
            this.width = width;
            numbers = page.encoding() == Encoding.DELTA_BINARY_PACKED;
            Unreadable.unless(numbers == (physical == Type.INT32 || physical == Type.INT64));
            reader = numbers ? new DeltaBinaryPackingValuesReader() : new DeltaByteArrayReader();
            int length = body.remaining();
            reader.initFromPage(
                    page.entries(),
                    ByteBufferInputStream.wrap(ByteBuffer.wrap(body.bytes(), body.take(length), length)));
        }

        @Override
        public void next(Value into) throws IOException {
            value.clear();
            if (numbers) {
                Plain.append(reader.readLong(), width, value);
            } else {
                ByteBuffer bytes = reader.readBytes().toByteBuffer();
                int length = bytes.remaining();
                Unreadable.unless(width == ValueType.VARIABLE || length == width);
                bytes.get(value.reserve(length), 0, length);
                value.setLength(length);
            }
            into.set(Kind.TEXT, value.bytes(), 0, value.length());
        }
    }
}
