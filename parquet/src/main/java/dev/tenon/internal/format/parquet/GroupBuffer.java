package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The batches of one row group, end to end. */
final class GroupBuffer {
    private byte[] bytes = new byte[Bytes.SLACK];
    private int length;
    private int rows;

    byte[] bytes() {
        return bytes;
    }

    int length() {
        return length;
    }

    int rows() {
        return rows;
    }

    /** Unlike a {@link Block} it doubles, though not past {@code maxBytes} unless it must, and keeps its room. */
    void add(Block batch, int maxBytes) {
        int needed = length + batch.length();
        if (needed > bytes.length - Bytes.SLACK) {
            bytes = Arrays.copyOf(bytes, Math.max(needed, Math.min(maxBytes, 2 * needed)) + Bytes.SLACK);
        }
        System.arraycopy(batch.bytes(), 0, bytes, length, batch.length());
        length = needed;
        rows += batch.rows();
    }

    List<List<Segment>> segmentsByLeaf(int leafCount) {
        List<List<Segment>> segments = new ArrayList<>();
        for (int leaf = 0; leaf < leafCount; leaf++) {
            segments.add(new ArrayList<>());
        }
        for (int at = 0, leaf = 0; at < length; leaf = (leaf + 1) % leafCount) {
            Segment segment = Segment.at(bytes, at);
            segments.get(leaf).add(segment);
            at = segment.end();
        }
        return segments;
    }

    void clear() {
        length = 0;
        rows = 0;
    }
}
