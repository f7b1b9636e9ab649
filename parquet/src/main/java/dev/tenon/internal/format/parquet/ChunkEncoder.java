package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.format.BlockStream;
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

/**
 * Encodes and compresses the pages of one column chunk after another. Each thread has its own. Plain values and
 * dictionaries are copied in bulk: through parquet-java's writers, a value at a time, a join takes half as long again.
 */
final class ChunkEncoder {
    /** A reader holds a page of every column, and the codecs gain little from larger ones. */
    private static final int PAGE_BYTES = 256 << 10;

    /** A dictionary is used where each value comes at least this often, on average. */
    private static final int MIN_REPEATS = 4;

    private static final int MAX_HEADER_BYTES = 64;

    private final CompressionCodec codec;
    private final Dictionary dictionary = new Dictionary();
    private final Block page = new Block();
    private final Block compressed = new Block();
    private int[] numbers = new int[0];
    /** The levels or booleans of a page. */
    private int[] small = new int[0];

    private long uncompressedBytes;

    ChunkEncoder(CompressionCodec codec) {
        this.codec = codec;
    }

    /** Puts the pages into an empty block, from whose start the offsets of the description count. */
    ColumnMetaData encode(Field.Leaf leaf, ValueType type, List<Segment> segments, boolean mayRepeat, Block pages)
            throws IOException {
        int entries = 0;
        int values = 0;
        List<Bounds.Stretch> stretches = new ArrayList<>();
        for (Segment segment : segments) {
            entries += segment.entries();
            values += segment.values();
            stretches.add(new Bounds.Stretch(segment.block(), segment.valuesStart(), segment.valuesEnd()));
        }

        uncompressedBytes = 0;
        ColumnMetaData description = new ColumnMetaData()
                .setType(leaf.element().getType())
                .setPath_in_schema(leaf.path())
                .setCodec(codec)
                .setNum_values(entries)
                .setStatistics(new Statistics().setNull_count(entries - values));
        boolean numbered = mayRepeat && leaf.element().getType() != Type.BOOLEAN && number(type, segments, values);
        if (numbered) {
            PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
            appendPage(
                    header.setDictionary_page_header(new DictionaryPageHeader(dictionary.size(), Encoding.PLAIN)),
                    dictionary.plain,
                    pages);
            Bounds.addTo(
                    description.getStatistics(),
                    type,
                    List.of(new Bounds.Stretch(dictionary.plain, 0, dictionary.plain.length())));
            description
                    .setDictionary_page_offset(0)
                    .setEncodings(List.of(Encoding.PLAIN, Encoding.RLE, Encoding.RLE_DICTIONARY));
        } else {
            Bounds.addTo(description.getStatistics(), type, stretches);
            description.setEncodings(List.of(Encoding.PLAIN, Encoding.RLE));
        }
        description.setData_page_offset(pages.length());
        appendDataPages(leaf, numbered, segments, pages);
        return description.setTotal_uncompressed_size(uncompressedBytes).setTotal_compressed_size(pages.length());
    }

    private boolean number(ValueType type, List<Segment> segments, int values) {
        if (numbers.length < values) {
            numbers = new int[values + values / 8];
        }
        dictionary.reset(type.width, values / MIN_REPEATS);
        int first = 0;
        for (Segment segment : segments) {
            if (!dictionary.number(segment, numbers, first)) {
                return false;
            }
            first += segment.values();
        }
        return values > 0;
    }

    /** A page is made of whole segments, and so of whole rows. */
    private void appendDataPages(Field.Leaf leaf, boolean numbered, List<Segment> segments, Block pages)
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
            appendLevels(leaf, own, entries, values);
            if (numbered) {
                appendNumbers(firstValue, values);
                firstValue += values;
            } else if (leaf.element().getType() == Type.BOOLEAN) {
                appendBooleans(own);
            } else {
                own.forEach(segment -> page.append(
                        segment.bytes(), segment.valuesStart(), segment.valuesEnd() - segment.valuesStart()));
            }
            DataPageHeader header = new DataPageHeader(
                    entries, numbered ? Encoding.RLE_DICTIONARY : Encoding.PLAIN, Encoding.RLE, Encoding.RLE);
            appendPage(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(header), page, pages);
        }
    }

    private void appendLevels(Field.Leaf leaf, List<Segment> segments, int entries, int values) {
        if (small.length < entries) {
            small = new int[entries + entries / 8];
        }
        if (leaf.maxRepetition() > 0) {
            int done = 0;
            for (Segment segment : segments) {
                done = widen(segment.bytes(), segment.repetitionsStart(), segment.entries(), done);
            }
            int start = page.skip(Integer.BYTES);
            RunEncoder.append(small, 0, entries, RunEncoder.bitsFor(leaf.maxRepetition()), page);
            endLevels(start);
        }
        int start = page.skip(Integer.BYTES);
        int bits = RunEncoder.bitsFor(leaf.maxDefinition());
        if (values == entries) {
            RunEncoder.appendRun(leaf.maxDefinition(), entries, bits, page);
        } else {
            gatherDefinitions(leaf, segments);
            RunEncoder.append(small, 0, entries, bits, page);
        }
        endLevels(start);
    }

    private void gatherDefinitions(Field.Leaf leaf, List<Segment> segments) {
        int done = 0;
        for (Segment segment : segments) {
            if (segment.hasDefinitions()) {
                widen(segment.bytes(), segment.valuesEnd(), segment.entries(), done);
            } else {
                Arrays.fill(small, done, done + segment.entries(), leaf.maxDefinition());
            }
            done += segment.entries();
        }
    }

    private void endLevels(int start) {
        Bytes.putInt(page.bytes(), start, page.length() - start - Integer.BYTES);
    }

    /** Puts bytes among the small numbers, and returns where they end there. */
    private int widen(byte[] bytes, int from, int count, int at) {
        for (int index = 0; index < count; index++) {
            small[at + index] = bytes[from + index] & 0xFF;
        }
        return at + count;
    }

    private void appendNumbers(int first, int count) {
        int bits = Math.max(1, RunEncoder.bitsFor(dictionary.size() - 1));
        page.append((byte) bits);
        RunEncoder.append(numbers, first, first + count, bits, page);
    }

    private void appendBooleans(List<Segment> segments) {
        int done = 0;
        for (Segment segment : segments) {
            done = widen(segment.bytes(), segment.valuesStart(), segment.values(), done);
        }
        RunEncoder.pack(small, 0, done, 1, page);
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
        if (pages.bytes().length - start < compressed.length() + MAX_HEADER_BYTES + Bytes.SLACK) {
            // A large block grows by small steps, each of which would leave megabytes of garbage.
            pages.reserve(compressed.length() + MAX_HEADER_BYTES + start / 2);
        }
        Util.writePageHeader(header, new BlockStream(pages));
        uncompressedBytes += pages.length() - start + body.length();
        pages.append(compressed.bytes(), 0, compressed.length());
    }
}
