package dev.tenon.internal.hadoop.mapreduce;

import dev.tenon.internal.data.row.Block;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** A block of rows as one of Hadoop's records. */
public final class ShuffleValue implements Writable {
    final Block block;

    /** For Hadoop to read into. */
    public ShuffleValue() {
        this(new Block());
    }

    ShuffleValue(Block block) {
        this.block = block;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(block.rows());
        out.writeInt(block.length());
        out.write(block.bytes(), 0, block.length());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        block.clear();
        block.addRows(in.readInt());
        int length = in.readInt();
        in.readFully(block.reserve(length), 0, length);
        block.setLength(length);
    }
}
