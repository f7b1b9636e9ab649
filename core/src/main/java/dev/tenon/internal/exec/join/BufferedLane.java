package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Lane;

/** One worker's buffer before a lane. */
final class BufferedLane {
    private final Lane lane;
    private final int fullBytes;
    private final Block block = new Block();

    BufferedLane(Lane lane, int fullBytes) {
        this.lane = lane;
        this.fullBytes = fullBytes;
    }

    /** Call {@link #flushIfFull} after adding to it. */
    Block block() {
        return block;
    }

    void addRow(byte[] bytes, int row) {
        block.appendRow(bytes, row);
        flushIfFull();
    }

    void flushIfFull() {
        if (block.length() >= fullBytes) {
            flush();
        }
    }

    void flush() {
        if (block.rows() > 0) {
            lane.accept(block);
        }
        block.clear();
    }

    void begin() {
        lane.begin();
    }

    void end() {
        flush();
        lane.end();
    }
}
