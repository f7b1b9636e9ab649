package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Columns;

/** One worker's buffer before a lane. */
public final class BufferedLane {
    private final Lane lane;
    private final int fullBytes;
    private final Block block;

    public BufferedLane(Lane lane, int fullBytes) {
        this(lane, fullBytes, new Block());
    }

    /** Takes an empty block. */
    public BufferedLane(Lane lane, int fullBytes, Block block) {
        this.block = block;
        this.lane = lane;
        this.fullBytes = fullBytes;
    }

    /** Call {@link #flushIfFull} after adding to it. */
    public Block block() {
        return block;
    }

    public int fullBytes() {
        return fullBytes;
    }

    public void addRow(byte[] bytes, int row) {
        block.appendRow(bytes, row);
        flushIfFull();
    }

    public boolean takesColumns() {
        return lane.takesColumns();
    }

    public void addColumns(Columns columns) {
        flush();
        lane.acceptColumns(columns);
    }

    public void flushIfFull() {
        if (block.length() >= fullBytes) {
            flush();
        }
    }

    public void flush() {
        if (block.rows() > 0) {
            lane.accept(block);
        }
        block.clear();
    }

    public void begin() {
        lane.begin();
    }

    public void end() {
        flush();
        lane.end();
    }
}
