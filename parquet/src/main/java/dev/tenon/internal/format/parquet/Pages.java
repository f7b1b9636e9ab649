package dev.tenon.internal.format.parquet;

import dev.tenon.internal.format.RangeStream;
import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;

/**
 * Steps through the headers of one column chunk's pages, and loads those that are asked for. It holds one at a time, where
 * parquet-java holds a whole row group.
 */
final class Pages {
    private static final int HEADER_BUFFER_BYTES = 512;

    final PageBody body;
    final RunDecoder repetitions = new RunDecoder();
    final RunDecoder definitions = new RunDecoder();

    private final PageSource source;
    private final PageBody dictionary;
    private final Field.Leaf leaf;
    private final CompressionCodec codec;
    private long position;
    private int loadedEntries;
    private long overflowStart;
    private int overflowBytes;

    /** @param start where its bytes are in the file, after the header */
    record Page(PageHeader header, long start, Encoding encoding, int entries) {
        boolean isDictionary() {
            return header.getType() == PageType.DICTIONARY_PAGE;
        }

        int sizeBytes() {
            return header.getUncompressed_page_size();
        }

        long end() {
            return start + header.getCompressed_page_size();
        }
    }

    Pages(PageSource source, Field.Leaf leaf, Chunks.Chunk chunk) {
        this.source = source;
        this.leaf = leaf;
        body = source.newBody();
        dictionary = source.newBody();
        codec = chunk.codec();
        position = chunk.offset();
    }

    Page next() throws IOException {
        // Not bounded by the chunk's size, which some writers understate.
        long fileBytes = source.file().sizeBytes();
        Counted bytes = new Counted(new BufferedInputStream(source.open(position, fileBytes), HEADER_BUFFER_BYTES));
        PageHeader header = Util.readPageHeader(bytes);
        long start = position + bytes.count;
        position = start + header.getCompressed_page_size();
        Unreadable.unless(position >= start && position <= fileBytes);
        return switch (header.getType()) {
            case DICTIONARY_PAGE ->
                new Page(
                        header,
                        start,
                        Encoding.PLAIN,
                        header.getDictionary_page_header().getNum_values());
            case DATA_PAGE -> {
                DataPageHeader page = header.getData_page_header();
                yield new Page(header, start, page.getEncoding(), page.getNum_values());
            }
            case DATA_PAGE_V2 -> {
                DataPageHeaderV2 page = header.getData_page_header_v2();
                yield new Page(header, start, page.getEncoding(), page.getNum_values());
            }
            case INDEX_PAGE -> new Page(header, start, Encoding.PLAIN, 0);
        };
    }

    PageBody loadDictionary(Page page) throws IOException {
        loadWhole(page, codec, 0, dictionary);
        return dictionary;
    }

    /** Puts the levels of a data page in the decoders, and its values in the body. */
    void load(Page page) throws IOException {
        loadedEntries = page.entries();
        if (page.header().getType() == PageType.DATA_PAGE) {
            DataPageHeader first = page.header().getData_page_header();
            load(page, codec, 0);
            takeLevels(repetitions, leaf.maxRepetition(), first.getRepetition_level_encoding());
            takeLevels(definitions, leaf.maxDefinition(), first.getDefinition_level_encoding());
            return;
        }
        // The second version's levels come first, and are not compressed.
        DataPageHeaderV2 second = page.header().getData_page_header_v2();
        int repetitionBytes = second.getRepetition_levels_byte_length();
        int definitionBytes = second.getDefinition_levels_byte_length();
        Unreadable.unless((repetitionBytes | definitionBytes) >= 0);
        load(page, second.isIs_compressed() ? codec : CompressionCodec.UNCOMPRESSED, repetitionBytes + definitionBytes);
        byte[] stored = source.stored.bytes();
        repetitions.startOnCopy(stored, 0, repetitionBytes, RunEncoder.bitsFor(leaf.maxRepetition()));
        definitions.startOnCopy(stored, repetitionBytes, definitionBytes, RunEncoder.bitsFor(leaf.maxDefinition()));
    }

    int loadedEntries() {
        return loadedEntries;
    }

    private void takeLevels(RunDecoder levels, int maxLevel, Encoding encoding) throws IOException {
        if (maxLevel > 0 && encoding != Encoding.RLE) {
            throw PageValues.unknown(encoding);
        }
        int length = maxLevel > 0 ? body.takeInt() : 0;
        int start = body.take(length);
        levels.startOnCopy(body.bytes(), start, length, RunEncoder.bitsFor(maxLevel));
    }

    private void load(Page page, CompressionCodec pageCodec, int levelBytes) throws IOException {
        int length = page.sizeBytes() - levelBytes;
        boolean readsInOrder = page.encoding() == Encoding.PLAIN || page.encoding() == Encoding.DELTA_LENGTH_BYTE_ARRAY;
        if (length <= source.maxWholeBytes() || !readsInOrder) {
            loadWhole(page, pageCodec, levelBytes, body);
            return;
        }
        if (length > overflowBytes) {
            overflowBytes = Math.max(length, overflowBytes + overflowBytes / 2);
            overflowStart = source.reserveOverflow(overflowBytes);
        }
        ScratchFile overflow = source.overflow();
        if (length <= source.scratchBytes() || !PageCodecs.canStream(pageCodec)) {
            PageBody whole = new PageBody(source.arrays());
            loadWhole(page, pageCodec, levelBytes, whole);
            overflow.write(overflowStart, whole.bytes(), length);
            whole.release();
        } else {
            hold(page, levelBytes, levelBytes);
            decompressInto(overflow, page, pageCodec, levelBytes);
        }
        InputStream rest = new RangeStream(source.file().name(), overflow, overflowStart, overflowStart + length);
        body.startStreamed(rest, length, 2 * source.batchBytes());
    }

    private void decompressInto(ScratchFile overflow, Page page, CompressionCodec pageCodec, int levelBytes)
            throws IOException {
        InputStream stored = source.open(page.start() + levelBytes, page.end());
        int length = page.sizeBytes() - levelBytes;
        if (pageCodec == CompressionCodec.SNAPPY) {
            int storedBytes = page.header().getCompressed_page_size() - levelBytes;
            new LargeSnappyPage(stored, storedBytes, source.arrays(), overflow, overflowStart).decompress(length);
        } else {
            PageCodecs.decompress(pageCodec, stored, overflow, overflowStart, length);
        }
    }

    private void loadWhole(Page page, CompressionCodec pageCodec, int levelBytes, PageBody into) throws IOException {
        int storedBytes = page.header().getCompressed_page_size();
        byte[] stored = hold(page, levelBytes, storedBytes);
        int length = page.sizeBytes() - levelBytes;
        byte[] target = into.startWhole(length);
        if (length > 0) {
            PageCodecs.decompress(pageCodec, stored, levelBytes, storedBytes - levelBytes, target, length);
        }
    }

    /** Reads the start of a page as it is stored, and checks the whole page's sum if it has one. */
    private byte[] hold(Page page, int levelBytes, int heldBytes) throws IOException {
        PageHeader header = page.header();
        Unreadable.unless(
                levelBytes >= 0 && levelBytes <= Math.min(header.getCompressed_page_size(), page.sizeBytes()));
        byte[] stored = source.stored.startWhole(heldBytes);
        InputStream bytes = source.open(page.start(), page.end());
        IOUtils.readFully(bytes, stored, 0, heldBytes);
        if (header.isSetCrc()) {
            CRC32 sum = new CRC32();
            sum.update(stored, 0, heldBytes);
            IOUtils.consume(new CheckedInputStream(bytes, sum));
            Unreadable.unless((int) sum.getValue() == header.getCrc());
        }
        return stored;
    }

    /** Commons IO's counting streams load dozens of classes. */
    private static final class Counted extends FilterInputStream {
        long count;

        Counted(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read() throws IOException {
            count++;
            return in.read();
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            int got = in.read(into, from, length);
            count += got;
            return got;
        }
    }
}
