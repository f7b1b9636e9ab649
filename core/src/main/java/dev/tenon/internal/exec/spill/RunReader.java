package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import java.util.Arrays;

/** Reads one run. It holds one extent however long the rows are, unless it is asked to {@link #buffer} more. */
public final class RunReader {
    /** Room before an extent for the start of a row's header, which the extent before may have ended in. */
    private static final int HEADROOM = Row.HEADER_BYTES;

    private final SpillSpace space;
    private final boolean freesExtents;
    private byte[] buffer;
    private long nextExtent;
    private long unreadBytes;
    private int position;
    private int limit;

    public RunReader(SpillSpace space, SpillRun run, boolean freesExtents) {
        this.space = space;
        this.freesExtents = freesExtents;
        this.buffer = new byte[HEADROOM + (int) Math.min(space.extentBytes(), SpillRun.LINK_BYTES + run.sizeBytes())];
        this.nextExtent = run.firstExtent();
        this.unreadBytes = run.sizeBytes();
    }

    /** The id of the next row, or {@link Long#MAX_VALUE} at the end. */
    long peekId() {
        if (limit - position < Row.HEADER_BYTES) {
            if (unreadBytes == 0) {
                return Long.MAX_VALUE;
            }
            readExtent();
        }
        return Row.id(buffer, position);
    }

    /**
     * The id of the first row that is past {@code lastId}, or that ends past the next {@code windowBytes}. It is
     * {@link Long#MAX_VALUE} if there is none. The rows before it are then buffered.
     */
    long peekPast(long lastId, int windowBytes) {
        buffer(windowBytes + Row.HEADER_BYTES);
        for (int row = position; row < limit; row += Row.length(buffer, row)) {
            long id = Row.id(buffer, row);
            if (id > lastId || Row.length(buffer, row) > position + windowBytes - row) {
                return id;
            }
        }
        return Long.MAX_VALUE;
    }

    /** The length of the row whose header is buffered. */
    int peekLength() {
        return Row.length(buffer, position);
    }

    /** Moves, in one copy, the rows up to {@code lastId} that are buffered whole and within the next {@code windowBytes}. */
    void moveRows(long lastId, int mostRows, int windowBytes, Block out) {
        int end = position + Math.min(windowBytes, limit - position);
        int row = position;
        int rows = 0;
        for (; end - row >= Row.HEADER_BYTES && rows < mostRows; row += Row.length(buffer, row), rows++) {
            if (Row.id(buffer, row) > lastId || Row.length(buffer, row) > end - row) {
                break;
            }
        }
        out.append(buffer, position, row - position);
        out.addRows(rows);
        position = row;
    }

    /** Moves the row whose header is buffered. */
    public void moveRow(Block out) {
        int remaining = peekLength();
        while (remaining > limit - position) {
            out.reserve(remaining);
            out.append(buffer, position, limit - position);
            remaining -= limit - position;
            position = limit;
            readExtent();
        }
        out.append(buffer, position, remaining);
        out.addRows(1);
        position += remaining;
    }

    /**
     * Makes the next {@code count} bytes, or all that are left, lie together at {@link #position} in {@link #bytes}.
     *
     * @return how many lie there, which may be more
     */
    public int buffer(int count) {
        while (limit - position < count && unreadBytes > 0) {
            long allBytes = SpillRun.LINK_BYTES + limit - position + unreadBytes;
            int neededBytes = (int) Math.min(count + space.extentBytes(), allBytes);
            if (buffer.length < neededBytes) {
                buffer = Arrays.copyOf(buffer, neededBytes);
            }
            readExtent();
        }
        return limit - position;
    }

    public byte[] bytes() {
        return buffer;
    }

    public int position() {
        return position;
    }

    /** Passes over bytes that are buffered. */
    public void skip(int count) {
        position += count;
    }

    private void readExtent() {
        int kept = limit - position;
        if (position != SpillRun.LINK_BYTES) {
            System.arraycopy(buffer, position, buffer, SpillRun.LINK_BYTES, kept);
        }
        int payload = (int) Math.min(unreadBytes, space.extentBytes() - SpillRun.LINK_BYTES);
        long extent = nextExtent;
        // The payload is read straight to its place, so the link before it covers the end of what is kept.
        long covered = Bytes.getLong(buffer, kept);
        space.read(extent, buffer, kept, SpillRun.LINK_BYTES + payload);
        nextExtent = Bytes.getLong(buffer, kept);
        Bytes.putLong(buffer, kept, covered);
        if (freesExtents) {
            space.free(extent);
        }
        unreadBytes -= payload;
        position = SpillRun.LINK_BYTES;
        limit = position + kept + payload;
    }
}
