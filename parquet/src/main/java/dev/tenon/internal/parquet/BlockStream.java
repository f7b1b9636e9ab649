package dev.tenon.internal.parquet;

import dev.tenon.internal.row.Block;
import java.io.OutputStream;

/** Lets a library append to a {@link Block}. */
final class BlockStream extends OutputStream {
    private final Block block;

    BlockStream(Block block) {
        this.block = block;
    }

    @Override
    public void write(int value) {
        block.append((byte) value);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        block.append(bytes, from, length);
    }
}
