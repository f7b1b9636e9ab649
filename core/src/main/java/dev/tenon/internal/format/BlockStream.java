package dev.tenon.internal.format;

import dev.tenon.internal.data.row.Block;
import java.io.OutputStream;

/** Lets a library append to a {@link Block}. */
public final class BlockStream extends OutputStream {
    private final Block block;

    public BlockStream(Block block) {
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
