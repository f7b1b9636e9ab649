package dev.tenon.internal.parquet;

import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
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

/** Encodes and compresses the pages of one column chunk after another. Each thread has its own. */
final class ChunkEncoder {
    /** A reader holds a page of every column, and the codecs gain little from larger ones. */
    private static final int PAGE_BYTES = 256 << 10;

    /** A dictionary is used where each value comes at least this often, on average. */
    private static final int MIN_REPEATS = 4;

    private final CompressionCodec codec;
    private final Dictionary dictionary = new Dictionary();
    private final Block page = new Block();
    private final Block compressed = new Block();
    private int[] numbers = new int[0];
    private int[] levels = new int[0];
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
        Statistics statistics = new Statistics().setNull_count(entries - values);
        ColumnMetaData description = new ColumnMetaData()
                .setType(leaf.element().getType())
                .setPath_in_schema(leaf.path())
                .setCodec(codec)
                .setNum_values(entries)
                .setStatistics(statistics);
        boolean numbered =
                mayRepeat && leaf.element().getType() != Type.BOOLEAN && number(type, bytes, segments, values);
        if (numbered) {
            PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
            appendPage(
                    header.setDictionary_page_header(new DictionaryPageHeader(dictionary.size(), Encoding.PLAIN)),
                    dictionary.plain,
                    pages);
            Bounds.addTo(
                    statistics,
                    type,
                    dictionary.plain.bytes(),
                    List.of(new Bounds.Stretch(0, dictionary.plain.length())));
            description
                    .setDictionary_page_offset(0)
                    .setEncodings(List.of(Encoding.PLAIN, Encoding.RLE, Encoding.RLE_DICTIONARY));
        } else {
            Bounds.addTo(statistics, type, bytes, stretches);
            description.setEncodings(List.of(Encoding.PLAIN, Encoding.RLE));
        }
        description.setData_page_offset(pages.length());
        appendDataPages(leaf, numbered, bytes, segments, pages);
        return new Encoded(
                pages,
                description.setTotal_uncompressed_size(uncompressedBytes).setTotal_compressed_size(pages.length()));
    }

    private boolean number(ValueType type, byte[] bytes, List<Segment> segments, int values) {
        numbers = atLeast(numbers, values);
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
            appendLevels(leaf, bytes, own, entries, values);
            if (numbered) {
                int bits = Math.max(1, RunDecoder.bitsFor(dictionary.size() - 1));
                page.append((byte) bits);
                RunEncoder.encode(numbers, firstValue, firstValue + values, bits, page);
                firstValue += values;
            } else {
                appendPlain(leaf, bytes, own, values);
            }
            DataPageHeader header = new DataPageHeader(
                    entries, numbered ? Encoding.RLE_DICTIONARY : Encoding.PLAIN, Encoding.RLE, Encoding.RLE);
            appendPage(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(header), page, pages);
        }
    }

    private void appendLevels(Field.Leaf leaf, byte[] bytes, List<Segment> segments, int entries, int values) {
        levels = atLeast(levels, entries);
        if (leaf.maxRepetition() > 0) {
            int count = 0;
            for (Segment segment : segments) {
                count = widen(bytes, segment.repetitionsStart(), segment.entries(), count);
            }
            int start = page.skip(Integer.BYTES);
            RunEncoder.encode(levels, 0, entries, RunDecoder.bitsFor(leaf.maxRepetition()), page);
            fillInLength(start);
        }
        int start = page.skip(Integer.BYTES);
        int bits = RunDecoder.bitsFor(leaf.maxDefinition());
        if (values == entries) {
            RunEncoder.appendRun(leaf.maxDefinition(), entries, bits, page);
        } else {
            int count = 0;
            for (Segment segment : segments) {
                if (segment.hasDefinitions()) {
                    widen(bytes, segment.valuesEnd(), segment.entries(), count);
                } else {
                    Arrays.fill(levels, count, count + segment.entries(), leaf.maxDefinition());
                }
                count += segment.entries();
            }
            RunEncoder.encode(levels, 0, entries, bits, page);
        }
        fillInLength(start);
    }

    private void fillInLength(int start) {
        Bytes.putInt(page.bytes(), start, page.length() - start - Integer.BYTES);
    }

    private void appendPlain(Field.Leaf leaf, byte[] bytes, List<Segment> segments, int values) {
        if (leaf.element().getType() == Type.BOOLEAN) {
            int count = 0;
            for (Segment segment : segments) {
                count = widen(bytes, segment.valuesStart(), segment.values(), count);
            }
            RunEncoder.pack(levels, 0, values, 1, page);
            return;
        }
        for (Segment segment : segments) {
            page.append(bytes, segment.valuesStart(), segment.valuesEnd() - segment.valuesStart());
        }
    }

    /** Copies bytes into the levels from {@code first}, and returns where they end there. */
    private int widen(byte[] bytes, int from, int count, int first) {
        for (int index = 0; index < count; index++) {
            levels[first + index] = bytes[from + index] & 0xFF;
        }
        return first + count;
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

    private static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[length + length / 8];
    }
}
