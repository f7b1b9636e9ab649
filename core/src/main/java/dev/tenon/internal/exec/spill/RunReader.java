package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;

/** Reads one run. It holds one extent however long the rows are. */
final class RunReader {
    /** Room before an extent for the start of a row's header, which the extent before may have ended in. */
    private static final int HEADROOM = Row.HEADER_BYTES;

    private final SpillSpace space;
    private final boolean freesExtents;
    private final byte[] buffer;
    private long nextExtent;
    private long unreadBytes;
    private int position;
    private int limit;

    RunReader(SpillSpace space, SpillRun run, boolean freesExtents) {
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

    /** Moves the row that was peeked at, less its first {@code skipBytes}, which are at most its header. */
    void moveRow(int skipBytes, Block out) {
        int remaining = Row.length(buffer, position) - skipBytes;
        position += skipBytes;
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

    private void readExtent() {
        int kept = limit - position;
        System.arraycopy(buffer, position, buffer, 0, kept);
        int payload = (int) Math.min(unreadBytes, space.extentBytes() - SpillRun.LINK_BYTES);
        long extent = nextExtent;
        space.read(extent, buffer, HEADROOM, SpillRun.LINK_BYTES + payload);
        nextExtent = Bytes.getLong(buffer, HEADROOM);
        if (freesExtents) {
            space.free(extent);
        }
        unreadBytes -= payload;
        position = HEADROOM + SpillRun.LINK_BYTES - kept;
        limit = HEADROOM + SpillRun.LINK_BYTES + payload;
        System.arraycopy(buffer, 0, buffer, position, kept);
    }
}
