package dev.tenon.internal.format.orc;

import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.DataReader;
import org.apache.orc.OrcProto;
import org.apache.orc.StripeInformation;
import org.apache.orc.impl.BufferChunk;
import org.apache.orc.impl.BufferChunkList;
import org.apache.orc.impl.InStream;
import org.apache.orc.storage.common.io.DiskRangeList;

/**
 * Gives the library a stripe's streams a piece at a time, as it comes to them. Its own reader loads them whole, and a
 * stripe may have hundreds of megabytes. The streams can only be read from start to end.
 */
final class StripeData implements DataReader {
    static final int LEAST_PIECE_BYTES = 4 << 10;
    private static final int MOST_PIECE_BYTES = 4 << 20;

    private final InputFile file;
    private final RandomInput input;
    private final InStream.StreamOptions codec;
    private final long memoryBytes;
    private int pieceBytes;

    StripeData(InputFile file, RandomInput input, OrcProto.PostScript postScript, long memoryBytes) {
        this.file = file;
        this.input = input;
        this.memoryBytes = memoryBytes;
        codec = OrcCodecs.optionsOf(postScript);
    }

    static byte[] read(InputFile file, RandomInput input, long start, int length) {
        Unreadable.unless(start >= 0 && length >= 0 && start + length <= file.sizeBytes());
        byte[] bytes = new byte[length];
        try {
            input.readFully(start, bytes, 0, length);
        } catch (IOException e) {
            throw IoErrors.reading(file.name(), e);
        }
        return bytes;
    }

    static InputStream decompress(byte[] stored, InStream.StreamOptions codec) {
        return InStream.create("footer", new BufferChunk(ByteBuffer.wrap(stored), 0), 0, stored.length, codec);
    }

    @Override
    public OrcProto.StripeFooter readStripeFooter(StripeInformation stripe) throws IOException {
        long start = stripe.getOffset() + stripe.getIndexLength() + stripe.getDataLength();
        try (InputStream footer = decompress(read(file, input, start, (int) stripe.getFooterLength()), codec)) {
            OrcProto.StripeFooter.Builder parsed = OrcProto.StripeFooter.parseFrom(footer).toBuilder();
            // The library would take the zone of this machine, and tasks on others might disagree.
            return (parsed.getWriterTimezone().isEmpty() ? parsed.setWriterTimezone("UTC") : parsed).build();
        }
    }

    @Override
    public BufferChunkList readFileData(BufferChunkList streams, boolean direct) {
        List<BufferChunk> chunks = new ArrayList<>();
        for (BufferChunk chunk = streams.get(); chunk != null; chunk = (BufferChunk) chunk.next) {
            chunks.add(chunk);
        }
        // Each stream holds its first piece and its current one.
        pieceBytes = (int) Math.max(
                LEAST_PIECE_BYTES, Math.min(MOST_PIECE_BYTES, memoryBytes / 2 / Math.max(1, chunks.size())));
        for (BufferChunk chunk : chunks) {
            chunk.setChunk(load(chunk));
        }
        return streams;
    }

    /** Reads the start of a chunk, and puts a chunk for the rest after it, to which the library goes on. */
    private ByteBuffer load(BufferChunk chunk) {
        int length = Math.min(pieceBytes, chunk.getLength());
        if (length < chunk.getLength()) {
            DiskRangeList after = chunk.next;
            chunk.next = new Rest(chunk.getOffset() + length, chunk.getLength() - length);
            chunk.next.next = after;
        }
        return ByteBuffer.wrap(read(file, input, chunk.getOffset(), length));
    }

    /** It does not keep its bytes, since a stream keeps all of its chunks. */
    private final class Rest extends BufferChunk {
        Rest(long offset, int length) {
            super(offset, length);
        }

        @Override
        public ByteBuffer getData() {
            return load(this);
        }
    }

    @Override
    public InStream.StreamOptions getCompressionOptions() {
        return codec;
    }

    @Override
    public void open() {}

    @Override
    public boolean isTrackingDiskRanges() {
        return false;
    }

    @Deprecated
    @Override
    @SuppressWarnings("InlineMeSuggester")
    public void releaseBuffer(ByteBuffer buffer) {}

    @Override
    public void releaseAllBuffers() {}

    /** The library's one reader of the stripe may have this one. */
    @Override
    public DataReader clone() {
        return this;
    }

    @Override
    public void close() {
        OrcCodecs.release(codec);
    }
}
