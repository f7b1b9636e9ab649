package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.expression.Side;

/** Takes rows that have no partner, and passes on what a writer makes of each. It leaves its blocks as they are. */
public final class ProjectingLane implements Lane {
    private final Side side;
    private final PairWriter writer;
    private final BufferedLane next;

    /** @param side where the writer's projection expects the rows */
    public ProjectingLane(Side side, PairWriter writer, BufferedLane next) {
        this.side = side;
        this.writer = writer;
        this.next = next;
    }

    @Override
    public void begin() {
        next.begin();
    }

    @Override
    public void accept(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            int leftRow = side == Side.LEFT ? row : PairWriter.NO_ROW;
            int rightRow = side == Side.LEFT ? PairWriter.NO_ROW : row;
            writer.append(bytes, leftRow, bytes, rightRow, next.block());
            next.flushIfFull();
        }
    }

    @Override
    public void end() {
        next.end();
    }
}
