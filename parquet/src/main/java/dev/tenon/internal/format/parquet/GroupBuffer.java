package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The batches of one row group. It takes over a full batch's array, so that the one writer has nothing to copy. */
final class GroupBuffer {
    private final List<Block> blocks = new ArrayList<>();
    private final Deque<Block> spare = new ArrayDeque<>();
    private long heldBytes;
    private int rows;

    long heldBytes() {
        return heldBytes;
    }

    int rows() {
        return rows;
    }

    void add(Block batch) {
        rows += batch.rows();
        int length = batch.length();
        Block last = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
        boolean isSparse = length < batch.bytes().length / 2;
        if (isSparse && last != null && length <= last.bytes().length - Bytes.SLACK - last.length()) {
            last.append(batch.bytes(), 0, length);
            return;
        }
        Block held = spare.isEmpty() ? new Block(0) : spare.pop();
        if (isSparse) {
            held.append(batch.bytes(), 0, length);
        } else {
            held.swap(batch);
        }
        blocks.add(held);
        heldBytes += held.bytes().length;
    }

    List<List<Segment>> segmentsByLeaf(int leafCount) {
        List<List<Segment>> segments = new ArrayList<>();
        for (int leaf = 0; leaf < leafCount; leaf++) {
            segments.add(new ArrayList<>());
        }
        for (Block block : blocks) {
            for (int at = 0, leaf = 0; at < block.length(); leaf = (leaf + 1) % leafCount) {
                Segment segment = Segment.at(block, at);
                segments.get(leaf).add(segment);
                at = segment.end();
            }
        }
        return segments;
    }

    void clear() {
        spare.clear();
        for (Block block : blocks) {
            block.clear();
            spare.add(block);
        }
        blocks.clear();
        heldBytes = 0;
        rows = 0;
    }
}
