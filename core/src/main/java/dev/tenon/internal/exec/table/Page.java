package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;

/**
 * Rows of a hash table, each behind a {@link Link}, and then an index of them that is sorted by shard. The index is
 * made while the rows are still in the cache, so building the table need not read them again.
 */
public final class Page {
    static final int OFFSET_BITS = 20;
    static final int SHARDS = 256;

    /** A row's link, its index entry, and two slots of a table that is half full. */
    private static final int BYTES_PER_ROW = 4 * Long.BYTES;

    private static final int FIXED_BYTES = Character.BYTES * SHARDS + HashTable.MAX_REACH_BYTES + 128;

    final byte[] bytes;
    /** Where each shard starts in the index, in entries. */
    final char[] shardStarts = new char[SHARDS + 1];

    private final int rowsEnd;
    private final long piece;
    private int keyBytes;

    /** Scratch space for making pages, which one worker reuses. */
    static final class Scratch {
        long[] entries = new long[64];
        byte[] shards = new byte[64];
    }

    /** Copies {@code rows} rows. Every one must start within {@link #OFFSET_BITS} of the page's start. */
    Page(byte[] source, int from, int to, int rows, long piece, KeyHasher hasher, Scratch scratch) {
        this.piece = piece;
        this.rowsEnd = to - from + rows * Link.BYTES;
        this.bytes = new byte[rowsEnd + rows * Long.BYTES + HashTable.MAX_REACH_BYTES];
        if (scratch.entries.length < rows) {
            scratch.entries = new long[rows + rows / 4];
            scratch.shards = new byte[rows + rows / 4];
        }
        writeIndex(copyRows(source, from, to, hasher, scratch), scratch);
    }

    /** What rows cost once they are in a table. */
    public static long costOf(int rowBytes, int rows) {
        return rowBytes + (long) rows * BYTES_PER_ROW + FIXED_BYTES;
    }

    private int copyRows(byte[] source, int from, int to, KeyHasher hasher, Scratch scratch) {
        long[] entries = scratch.entries;
        byte[] shards = scratch.shards;
        int indexed = 0;
        int link = 0;
        for (int row = from; row < to; ) {
            int length = Row.length(source, row);
            System.arraycopy(source, row, bytes, link + Link.BYTES, length);
            if (!Row.hasBlankKey(source, row)) {
                long hash = hasher.hashKey(source, row);
                entries[indexed] = (hash & HashTable.TAG_MASK) | link;
                keyBytes += Row.keyLength(source, row);
                shards[indexed++] = (byte) hash;
                shardStarts[(int) hash & (SHARDS - 1)]++;
            }
            row += length;
            link += Link.BYTES + length;
        }
        return indexed;
    }

    /** A counting sort, from the back, which keeps the input's order within each shard. */
    private void writeIndex(int count, Scratch scratch) {
        for (int shard = 1; shard <= SHARDS; shard++) {
            shardStarts[shard] = (char) (shardStarts[shard] + shardStarts[shard - 1]);
        }
        for (int index = count - 1; index >= 0; index--) {
            int place = --shardStarts[scratch.shards[index] & (SHARDS - 1)];
            Bytes.putLong(bytes, rowsEnd + place * Long.BYTES, scratch.entries[index]);
        }
    }

    /** A row's hash tag and the offset of its link. */
    long indexEntry(int place) {
        return Bytes.getLong(bytes, rowsEnd + place * Long.BYTES);
    }

    int keyBytes() {
        return keyBytes;
    }

    long piece() {
        return piece;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Links and rows alternate from offset 0 up to here. */
    public int rowsEnd() {
        return rowsEnd;
    }

    /** The offset of the link after the one at {@code link}. */
    public int after(int link) {
        return link + Link.BYTES + Row.length(bytes, link + Link.BYTES);
    }
}
