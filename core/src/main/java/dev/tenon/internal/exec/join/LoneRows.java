package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.flow.Lane;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes unmatched rows of one side, and writes each through one or more projections. */
final class LoneRows implements Lane {
    private final boolean areLeft;
    private final int blockBytes;
    private final List<PairWriter> writers = new ArrayList<>();
    private final List<BufferedLane> outlets = new ArrayList<>();

    private LoneRows(boolean areLeft, int blockBytes) {
        this.areLeft = areLeft;
        this.blockBytes = blockBytes;
    }

    static LoneRows ofLeft(int blockBytes) {
        return new LoneRows(/* areLeft= */ true, blockBytes);
    }

    static LoneRows ofRight(int blockBytes) {
        return new LoneRows(/* areLeft= */ false, blockBytes);
    }

    void add(PairWriter writer, Lane lane) {
        writers.add(writer);
        outlets.add(new BufferedLane(lane, blockBytes));
    }

    /** Null if nobody wants the rows. */
    @Nullable
    Lane ifWanted() {
        return writers.isEmpty() ? null : this;
    }

    @Override
    public void begin() {
        for (BufferedLane outlet : outlets) {
            outlet.begin();
        }
    }

    @Override
    public void accept(Block block) {
        byte[] bytes = block.bytes();
        for (int target = 0; target < writers.size(); target++) {
            PairWriter writer = writers.get(target);
            BufferedLane outlet = outlets.get(target);
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                int leftRow = areLeft ? row : PairWriter.NO_ROW;
                int rightRow = areLeft ? PairWriter.NO_ROW : row;
                writer.append(bytes, leftRow, bytes, rightRow, PairWriter.Standing.UNMATCHED, outlet.block());
                outlet.flushIfFull();
            }
        }
    }

    @Override
    public void end() {
        for (BufferedLane outlet : outlets) {
            outlet.end();
        }
    }
}
