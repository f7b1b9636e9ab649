package dev.tenon.internal.format.parquet;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** Where the pages of each leaf of one row group are. A wide file has millions of chunks, so they are not kept as objects. */
final class Chunks implements Serializable {
    private static final long serialVersionUID = 1;

    private final long[] offsets;
    private final long[] entries;
    private final byte[] codecs;

    /** The pages of one leaf. Its entries are its values, nulls and empty lists. */
    record Chunk(long offset, long entries, CompressionCodec codec) {}

    Chunks(List<Chunk> chunks) {
        offsets = new long[chunks.size()];
        codecs = new byte[chunks.size()];
        long[] counts = new long[chunks.size()];
        boolean countsDiffer = false;
        for (int leaf = 0; leaf < offsets.length; leaf++) {
            Chunk chunk = chunks.get(leaf);
            offsets[leaf] = chunk.offset();
            codecs[leaf] = (byte) chunk.codec().getValue();
            counts[leaf] = chunk.entries();
            countsDiffer |= counts[leaf] != counts[0];
        }
        entries = countsDiffer ? counts : Arrays.copyOf(counts, 1);
    }

    int size() {
        return offsets.length;
    }

    Chunk get(int leaf) {
        return new Chunk(
                offsets[leaf], entries[Math.min(leaf, entries.length - 1)], CompressionCodec.findByValue(codecs[leaf]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chunks that
                && Arrays.equals(offsets, that.offsets)
                && Arrays.equals(entries, that.entries)
                && Arrays.equals(codecs, that.codecs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(offsets);
    }
}
