package dev.tenon.internal.parquet;

import dev.tenon.internal.io.RandomInput;
import dev.tenon.internal.row.Block;
import java.io.Closeable;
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

/** Steps through the pages of one column chunk, and holds one at a time. */
final class Pages implements Closeable {
    /**
     * What the chunks of a row group share.
     *
     * @param maxWholeBytes past this size a page is streamed, if its encoding allows
     * @param scratch holds a page as it is stored
     */
    record Source(RandomInput input, long fileBytes, long maxWholeBytes, Block scratch) {}

    final PageBody body = new PageBody();
    final RunDecoder repetitions = new RunDecoder();
    final RunDecoder definitions = new RunDecoder();

    private final Source source;
    private final Field.Leaf leaf;
    private final CompressionCodec codec;
    private final RangeStream file;

    /** A page whose levels are in the decoders and whose values are in the body. */
    record Page(boolean isDictionary, Encoding encoding, int entries) {}

    Pages(Source source, Field.Leaf leaf, ParquetContent.Chunk chunk) {
        this.source = source;
        this.leaf = leaf;
        codec = chunk.codec();
        // Not bounded by the chunk's size, which some writers understate.
        file = new RangeStream(source.input, chunk.offset(), source.fileBytes);
    }

    Page next() throws IOException {
        PageHeader header = Util.readPageHeader(file);
        while (header.getType() == PageType.INDEX_PAGE) {
            file.pass(header.getCompressed_page_size());
            header = Util.readPageHeader(file);
        }
        if (header.getType() == PageType.DICTIONARY_PAGE) {
            load(header, codec, Encoding.PLAIN, 0, 0);
            return new Page(
                    true, Encoding.PLAIN, header.getDictionary_page_header().getNum_values());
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
            return new Page(false, page.getEncoding(), page.getNum_values());
        }
        DataPageHeader page = header.getData_page_header();
        load(header, codec, page.getEncoding(), 0, 0);
        takeLevels(repetitions, leaf.maxRepetition(), page.getRepetition_level_encoding());
        takeLevels(definitions, leaf.maxDefinition(), page.getDefinition_level_encoding());
        return new Page(false, page.getEncoding(), page.getNum_values());
    }

    private void takeLevels(RunDecoder levels, int maxLevel, Encoding encoding) throws IOException {
        if (maxLevel > 0) {
            if (encoding != Encoding.RLE) {
                throw PageValues.unknown(encoding);
            }
            int length = body.takeInt();
            int start = body.take(length);
            levels.startOnCopy(body.bytes(), start, length, RunDecoder.bitsFor(maxLevel));
        }
    }

    /** Reads a page, in which the second version's levels come first and are not compressed. */
    private void load(
            PageHeader header, CompressionCodec pageCodec, Encoding encoding, int repetitionBytes, int definitionBytes)
            throws IOException {
        int levelBytes = repetitionBytes + definitionBytes;
        int storedBytes = header.getCompressed_page_size() - levelBytes;
        int length = header.getUncompressed_page_size() - levelBytes;
        Unreadable.unless((repetitionBytes | definitionBytes | levelBytes | storedBytes | length) >= 0
                && header.getCompressed_page_size() <= file.available());
        boolean readsInOrder = encoding == Encoding.PLAIN || encoding == Encoding.DELTA_LENGTH_BYTE_ARRAY;
        boolean streamed = length > source.maxWholeBytes && readsInOrder && PageCodecs.canStream(pageCodec);
        int heldBytes = levelBytes + (streamed ? 0 : storedBytes);
        source.scratch.clear();
        byte[] stored = source.scratch.reserve(heldBytes);
        IOUtils.readFully(file, stored, 0, heldBytes);
        long restStart = file.pass(streamed ? storedBytes : 0);
        if (header.isSetCrc()) {
            check(header.getCrc(), stored, heldBytes, new RangeStream(source.input, restStart, file.position()));
        }
        repetitions.startOnCopy(stored, 0, repetitionBytes, RunDecoder.bitsFor(leaf.maxRepetition()));
        definitions.startOnCopy(stored, repetitionBytes, definitionBytes, RunDecoder.bitsFor(leaf.maxDefinition()));
        if (streamed) {
            body.startStreamed(
                    PageCodecs.open(pageCodec, new RangeStream(source.input, restStart, file.position())), length);
        } else if (length == 0) {
            body.startWhole(0);
        } else {
            PageCodecs.decompress(pageCodec, stored, levelBytes, storedBytes, body.startWhole(length), length);
        }
    }

    private static void check(int expected, byte[] held, int heldBytes, InputStream rest) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(held, 0, heldBytes);
        if (rest.available() > 0) {
            IOUtils.consume(new CheckedInputStream(rest, sum));
        }
        Unreadable.unless((int) sum.getValue() == expected);
    }

    @Override
    public void close() {
        body.close();
    }
}
