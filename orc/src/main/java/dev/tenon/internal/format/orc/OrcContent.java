package dev.tenon.internal.format.orc;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.ListExcerpt;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import org.apache.orc.OrcProto;
import org.apache.orc.impl.ReaderImpl;

/**
 * What the footer says, so that reading a stripe need not parse all of it again.
 *
 * @param tail the serialized postscript and footer, without stripes and statistics
 * @param rowBytes about how much memory each column takes for a row
 * @param nulls text that means null
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
record OrcContent(
        List<Column> columns,
        byte[] tail,
        List<Long> rowBytes,
        List<Stripe> stripes,
        long knownRows,
        List<String> nulls)
        implements RecordContent {

    /** Most columns have a stream for their values and another for their lengths or nulls. */
    private static final int STREAMS_OF_COLUMN = 2;

    /** @param rowsBefore how many the stripes before it have */
    record Stripe(long offset, long indexBytes, long dataBytes, long footerBytes, long rows, long rowsBefore)
            implements Serializable {
        static final Stripe NONE = new Stripe(0, 0, 0, 0, 0, 0);

        long sizeBytes() {
            return indexBytes + dataBytes + footerBytes;
        }
    }

    @Override
    public List<Part> parts() {
        return new AbstractList<>() {
            @Override
            public Part get(int part) {
                return new Part(stripe(part).offset, stripe(part).sizeBytes());
            }

            @Override
            public int size() {
                return Math.max(1, stripes.size());
            }
        };
    }

    private Stripe stripe(int part) {
        return stripes.isEmpty() ? Stripe.NONE : stripes.get(part);
    }

    @Override
    public List<Setting> settings() {
        return List.of(new Setting("stripes", Words.number(stripes.size()), /* given= */ false, /* notable= */ false));
    }

    /** The library gives each stream a buffer of the file's block size. */
    @Override
    public long leastReaderBytes(int wantedFields) {
        OrcProto.PostScript postScript = fileTail().getPostscript();
        long blockBytes = postScript.getCompression() == OrcProto.CompressionKind.NONE
                ? 0
                : ReaderImpl.getCompressionBlockSize(postScript);
        return (blockBytes + 2L * StripeData.LEAST_PIECE_BYTES) * STREAMS_OF_COLUMN * wantedFields;
    }

    OrcProto.FileTail fileTail() {
        try {
            return OrcProto.FileTail.parseFrom(tail);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public OrcContent withOnlyParts(int from, int to) {
        return new OrcContent(columns, tail, rowBytes, new ListExcerpt<>(stripes, from, to), knownRows, nulls);
    }

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        return new StripeReader(this, stripe(part), wantedFields, file, inputs.openRandom(file), memoryBytes);
    }
}
