package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.format.BlockStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.ByteBufferAllocator;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/**
 * Encodes and compresses the pages of one column chunk after another. Each thread has its own. Plain values and
 * dictionaries are copied in bulk: through parquet-java's writers, a value at a time, a join takes half as long again.
 */
final class ChunkEncoder {
    /** A reader holds a page of every column, and the codecs gain little from larger ones. */
    private static final int PAGE_BYTES = 256 << 10;

    /** A dictionary is used where each value comes at least this often, on average. */
    private static final int MIN_REPEATS = 4;

    private static final int FIRST_SLAB_BYTES = 64 << 10;
    private static final ByteBufferAllocator HEAP = HeapByteBufferAllocator.getInstance();

    private final CompressionCodec codec;
    private final Dictionary dictionary = new Dictionary();
    private final Block page = new Block();
    private final Block compressed = new Block();
    private int[] numbers = new int[0];
    private long uncompressedBytes;

    /** A chunk's pages. Its offsets count from their start. */
    record Encoded(Block pages, ColumnMetaData description) {}

    ChunkEncoder(CompressionCodec codec) {
        this.codec = codec;
    }

    Encoded encode(Field.Leaf leaf, ValueType type, byte[] bytes, List<Segment> segments, boolean mayRepeat)
            throws IOException {
        int entries = 0;
        int values = 0;
        List<Bounds.Stretch> stretches = new ArrayList<>();
        for (Segment segment : segments) {
            entries += segment.entries();
            values += segment.values();
            stretches.add(new Bounds.Stretch(segment.valuesStart(), segment.valuesEnd()));
        }
        Block pages = new Block();
        uncompressedBytes = 0;
        ColumnMetaData description = new ColumnMetaData()
                .setType(leaf.element().getType())
                .setPath_in_schema(leaf.path())
                .setCodec(codec)
                .setNum_values(entries)
                .setStatistics(new Statistics().setNull_count(entries - values));
        boolean numbered =
                mayRepeat && leaf.element().getType() != Type.BOOLEAN && number(type, bytes, segments, values);
        if (numbered) {
            PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
            appendPage(
                    header.setDictionary_page_header(new DictionaryPageHeader(dictionary.size(), Encoding.PLAIN)),
                    dictionary.plain,
                    pages);
            Bounds.addTo(
                    description.getStatistics(),
                    type,
                    dictionary.plain.bytes(),
                    List.of(new Bounds.Stretch(0, dictionary.plain.length())));
            description
                    .setDictionary_page_offset(0)
                    .setEncodings(List.of(Encoding.PLAIN, Encoding.RLE, Encoding.RLE_DICTIONARY));
        } else {
            Bounds.addTo(description.getStatistics(), type, bytes, stretches);
            description.setEncodings(List.of(Encoding.PLAIN, Encoding.RLE));
        }
        description.setData_page_offset(pages.length());
        appendDataPages(leaf, numbered, bytes, segments, pages);
        return new Encoded(
                pages,
                description.setTotal_uncompressed_size(uncompressedBytes).setTotal_compressed_size(pages.length()));
    }

    private boolean number(ValueType type, byte[] bytes, List<Segment> segments, int values) {
        if (numbers.length < values) {
            numbers = new int[values + values / 8];
        }
        dictionary.reset(type.width, values / MIN_REPEATS);
        int first = 0;
        for (Segment segment : segments) {
            if (!dictionary.number(bytes, segment, numbers, first)) {
                return false;
            }
            first += segment.values();
        }
        return values > 0;
    }

    /** A page is made of whole segments, and so of whole rows. */
    private void appendDataPages(Field.Leaf leaf, boolean numbered, byte[] bytes, List<Segment> segments, Block pages)
            throws IOException {
        int firstValue = 0;
        for (int next = 0; next < segments.size(); ) {
            int first = next;
            int entries = 0;
            int values = 0;
            for (long sizeBytes = 0; next < segments.size() && sizeBytes < PAGE_BYTES; next++) {
                Segment segment = segments.get(next);
                entries += segment.entries();
                values += segment.values();
                sizeBytes +=
                        segment.entries() + (numbered ? segment.values() : segment.valuesEnd() - segment.valuesStart());
            }
            List<Segment> own = segments.subList(first, next);
            page.clear();
            appendLevels(leaf, bytes, own, entries);
            if (numbered) {
                appendNumbers(firstValue, values);
                firstValue += values;
            } else if (leaf.element().getType() == Type.BOOLEAN) {
                appendBooleans(bytes, own);
            } else {
                own.forEach(segment ->
                        page.append(bytes, segment.valuesStart(), segment.valuesEnd() - segment.valuesStart()));
            }
            DataPageHeader header = new DataPageHeader(
                    entries, numbered ? Encoding.RLE_DICTIONARY : Encoding.PLAIN, Encoding.RLE, Encoding.RLE);
            appendPage(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(header), page, pages);
        }
    }

    private void appendLevels(Field.Leaf leaf, byte[] bytes, List<Segment> segments, int entries) throws IOException {
        if (leaf.maxRepetition() > 0) {
            ValuesWriter repetitions = newLevelWriter(leaf.maxRepetition());
            for (Segment segment : segments) {
                for (int at = segment.repetitionsStart(); at < segment.end(); at++) {
                    repetitions.writeInteger(bytes[at] & 0xFF);
                }
            }
            appendAndClose(repetitions);
        }
        if (segments.stream().noneMatch(Segment::hasDefinitions)) {
            appendOneRun(leaf.maxDefinition(), entries);
            return;
        }
        ValuesWriter definitions = newLevelWriter(leaf.maxDefinition());
        for (Segment segment : segments) {
            for (int entry = 0; entry < segment.entries(); entry++) {
                definitions.writeInteger(
                        segment.hasDefinitions() ? bytes[segment.valuesEnd() + entry] & 0xFF : leaf.maxDefinition());
            }
        }
        appendAndClose(definitions);
    }

    /** The levels of a page with no nulls, which a writer would have to be told one by one. */
    private void appendOneRun(int level, int count) throws IOException {
        int start = page.skip(Integer.BYTES);
        BytesUtils.writeUnsignedVarInt(count << 1, new BlockStream(page));
        page.append((byte) level);
        Bytes.putInt(page.bytes(), start, page.length() - start - Integer.BYTES);
    }

    private static ValuesWriter newLevelWriter(int maxLevel) {
        return new RunLengthBitPackingHybridValuesWriter(
                BytesUtils.getWidthFromMaxInt(maxLevel), FIRST_SLAB_BYTES, PAGE_BYTES, HEAP);
    }

    private void appendNumbers(int first, int count) throws IOException {
        int bits = Math.max(1, BytesUtils.getWidthFromMaxInt(dictionary.size() - 1));
        page.append((byte) bits);
        try (RunLengthBitPackingHybridEncoder runs =
                new RunLengthBitPackingHybridEncoder(bits, FIRST_SLAB_BYTES, PAGE_BYTES, HEAP)) {
            for (int index = first; index < first + count; index++) {
                runs.writeInt(numbers[index]);
            }
            runs.toBytes().writeAllTo(new BlockStream(page));
        }
    }

    private void appendBooleans(byte[] bytes, List<Segment> segments) throws IOException {
        ValuesWriter bits = new BooleanPlainValuesWriter();
        for (Segment segment : segments) {
            for (int at = segment.valuesStart(); at < segment.valuesEnd(); at++) {
                bits.writeBoolean(bytes[at] != 0);
            }
        }
        appendAndClose(bits);
    }

    private void appendAndClose(ValuesWriter writer) throws IOException {
        try (writer) {
            writer.getBytes().writeAllTo(new BlockStream(page));
        }
    }

    private void appendPage(PageHeader header, Block body, Block pages) throws IOException {
        compressed.clear();
        PageCodecs.compress(codec, body, compressed);
        CRC32 sum = new CRC32();
        sum.update(compressed.bytes(), 0, compressed.length());
        header.setUncompressed_page_size(body.length())
                .setCompressed_page_size(compressed.length())
                .setCrc((int) sum.getValue());
        int start = pages.length();
        Util.writePageHeader(header, new BlockStream(pages));
        uncompressedBytes += pages.length() - start + body.length();
        pages.append(compressed.bytes(), 0, compressed.length());
    }
}
