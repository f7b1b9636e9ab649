package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.RangeStream;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Steps through the pages of one column chunk. It holds one at a time, where parquet-java holds a whole row group. */
final class Pages implements Closeable {
    /**
     * What the chunks of a row group share.
     *
     * @param maxWholeBytes past this size a page is streamed, if its encoding allows
     * @param scratch holds a page as it is stored
     */
    record Source(InputFile file, RandomInput input, long maxWholeBytes, Block scratch) {
        InputStream open(long start, long end) {
            return new BufferedInputStream(new RangeStream(file.name(), input, start, end));
        }
    }

    final PageBody body = new PageBody();
    final RunDecoder repetitions = new RunDecoder();
    final RunDecoder definitions = new RunDecoder();

    private final Source source;
    private final Field.Leaf leaf;
    private final CompressionCodec codec;
    private final long chunkStart;
    private final BoundedInputStream file;

    /** A page whose levels are in the decoders and whose values are in the body. */
    record Page(boolean isDictionary, Encoding encoding, int entries) {}

    Pages(Source source, Field.Leaf leaf, ParquetContent.Chunk chunk) throws IOException {
        this.source = source;
        this.leaf = leaf;
        codec = chunk.codec();
        chunkStart = chunk.offset();
        // Not bounded by the chunk's size, which some writers understate.
        file = BoundedInputStream.builder()
                .setInputStream(source.open(chunkStart, source.file.sizeBytes()))
                .get();
    }

    Page next() throws IOException {
        PageHeader header = Util.readPageHeader(file);
        while (header.getType() == PageType.INDEX_PAGE) {
            file.skipNBytes(header.getCompressed_page_size());
            header = Util.readPageHeader(file);
        }
        if (header.getType() == PageType.DICTIONARY_PAGE) {
            load(header, codec, Encoding.PLAIN, 0, 0);
            return new Page(
                    /* isDictionary= */ true,
                    Encoding.PLAIN,
                    header.getDictionary_page_header().getNum_values());
        }
        if (header.getType() == PageType.DATA_PAGE_V2) {
            DataPageHeaderV2 page = header.getData_page_header_v2();
            CompressionCodec pageCodec = page.isIs_compressed() ? codec : CompressionCodec.UNCOMPRESSED;
            load(
                    header,
                    pageCodec,
                    page.getEncoding(),
                    page.getRepetition_levels_byte_length(),
                    page.getDefinition_levels_byte_length());
            return new Page(/* isDictionary= */ false, page.getEncoding(), page.getNum_values());
        }
        DataPageHeader page = header.getData_page_header();
        load(header, codec, page.getEncoding(), 0, 0);
        takeLevels(repetitions, leaf.maxRepetition(), page.getRepetition_level_encoding());
        takeLevels(definitions, leaf.maxDefinition(), page.getDefinition_level_encoding());
        return new Page(/* isDictionary= */ false, page.getEncoding(), page.getNum_values());
    }

    private void takeLevels(RunDecoder levels, int maxLevel, Encoding encoding) throws IOException {
        if (maxLevel > 0) {
            if (encoding != Encoding.RLE) {
                throw PageValues.unknown(encoding);
            }
            int length = body.takeInt();
            int start = body.take(length);
            levels.startOnCopy(body.bytes(), start, length, BytesUtils.getWidthFromMaxInt(maxLevel));
        }
    }

    /** Reads a page, in which the second version's levels come first and are not compressed. */
    private void load(
            PageHeader header, CompressionCodec pageCodec, Encoding encoding, int repetitionBytes, int definitionBytes)
            throws IOException {
        long start = chunkStart + file.getCount();
        long end = start + header.getCompressed_page_size();
        int levelBytes = repetitionBytes + definitionBytes;
        int storedBytes = header.getCompressed_page_size() - levelBytes;
        int length = header.getUncompressed_page_size() - levelBytes;
        Unreadable.unless((repetitionBytes | definitionBytes | levelBytes | storedBytes | length) >= 0
                && end <= source.file.sizeBytes());
        boolean readsInOrder = encoding == Encoding.PLAIN || encoding == Encoding.DELTA_LENGTH_BYTE_ARRAY;
        boolean streamed = length > source.maxWholeBytes && readsInOrder && PageCodecs.canStream(pageCodec);
        int heldBytes = levelBytes + (streamed ? 0 : storedBytes);
        source.scratch.clear();
        byte[] stored = source.scratch.reserve(heldBytes);
        IOUtils.readFully(file, stored, 0, heldBytes);
        long restStart = start + heldBytes;
        file.skipNBytes(end - restStart);
        if (header.isSetCrc()) {
            check(header.getCrc(), stored, heldBytes, streamed ? source.open(restStart, end) : null);
        }
        repetitions.startOnCopy(stored, 0, repetitionBytes, BytesUtils.getWidthFromMaxInt(leaf.maxRepetition()));
        definitions.startOnCopy(
                stored, repetitionBytes, definitionBytes, BytesUtils.getWidthFromMaxInt(leaf.maxDefinition()));
        if (streamed) {
            body.startStreamed(PageCodecs.open(pageCodec, source.open(restStart, end)), length);
        } else if (length == 0) {
            body.startWhole(0);
        } else {
            PageCodecs.decompress(pageCodec, stored, levelBytes, storedBytes, body.startWhole(length), length);
        }
    }

    private static void check(int expected, byte[] held, int heldBytes, @Nullable InputStream rest) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(held, 0, heldBytes);
        if (rest != null) {
            IOUtils.consume(new CheckedInputStream(rest, sum));
        }
        Unreadable.unless((int) sum.getValue() == expected);
    }

    @Override
    public void close() {
        body.close();
    }
}
