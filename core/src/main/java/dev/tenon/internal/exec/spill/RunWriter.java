package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.flow.Lane;

/** Writes one run. It holds one extent, from its first row until it finishes. */
public final class RunWriter implements Lane {
    private static final byte[] NO_BUFFER = new byte[0];

    private final SpillSpace space;
    private final int worker;
    private final boolean prefersMemory;
    private byte[] buffer = NO_BUFFER;
    private int filled;
    private long firstExtent;
    private long extent;
    private long sizeBytes;

    public RunWriter(SpillSpace space, int worker) {
        this(space, worker, /* prefersMemory= */ false);
    }

    public RunWriter(SpillSpace space, int worker, boolean prefersMemory) {
        this.space = space;
        this.worker = worker;
        this.prefersMemory = prefersMemory;
    }

    @Override
    public void accept(Block block) {
        append(block.bytes(), 0, block.length());
    }

    public void append(byte[] bytes, int from, int length) {
        int done = 0;
        while (length - done > buffer.length - filled) {
            int room = buffer.length - filled;
            System.arraycopy(bytes, from + done, buffer, filled, room);
            done += room;
            nextExtent();
        }
        System.arraycopy(bytes, from + done, buffer, filled, length - done);
        filled += length - done;
        sizeBytes += length;
    }

    private void nextExtent() {
        long next = space.allocate(worker, prefersMemory);
        if (buffer.length == 0) {
            buffer = new byte[space.extentBytes()];
            firstExtent = next;
        } else {
            Bytes.putLong(buffer, 0, next);
            space.write(extent, buffer, buffer.length);
        }
        extent = next;
        filled = SpillRun.LINK_BYTES;
    }

    public SpillRun finish() {
        if (sizeBytes > 0) {
            space.write(extent, buffer, filled);
        }
        buffer = NO_BUFFER;
        return new SpillRun(firstExtent, sizeBytes);
    }
}
