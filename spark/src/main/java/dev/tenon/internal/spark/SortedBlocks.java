package dev.tenon.internal.spark;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.distributed.task.ShuffleKey;
import dev.tenon.internal.distributed.task.ShuffledBlocks;
import java.util.Iterator;
import scala.Tuple2;

/** A reducer's blocks as Spark's shuffle gives them. A value is a block's bytes after its number of rows. */
final class SortedBlocks implements ShuffledBlocks {
    private final Iterator<Tuple2<byte[], byte[]>> records;
    private final Block block = new Block();
    private byte[] key = new byte[0];

    SortedBlocks(Iterator<Tuple2<byte[], byte[]>> records) {
        this.records = records;
    }

    static byte[] pack(Block block) {
        byte[] value = new byte[Integer.BYTES + block.length()];
        Bytes.putInt(value, 0, block.rows());
        System.arraycopy(block.bytes(), 0, value, Integer.BYTES, block.length());
        return value;
    }

    @Override
    public boolean advance() {
        if (!records.hasNext()) {
            return false;
        }
        Tuple2<byte[], byte[]> record = records.next();
        key = record._1();
        byte[] value = record._2();
        int length = value.length - Integer.BYTES;
        block.clear();
        System.arraycopy(value, Integer.BYTES, block.reserve(length), 0, length);
        block.setLength(length);
        block.addRows(Bytes.getInt(value, 0));
        return true;
    }

    @Override
    public int partition() {
        return ShuffleKey.partition(key);
    }

    @Override
    public int table() {
        return ShuffleKey.table(key);
    }

    @Override
    public Block block() {
        return block;
    }
}
