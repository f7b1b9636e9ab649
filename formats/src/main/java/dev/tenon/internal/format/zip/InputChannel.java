package dev.tenon.internal.format.zip;

import dev.tenon.internal.format.io.RandomInput;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** An input up to its listed size, as the zip library takes it. */
final class InputChannel implements SeekableByteChannel {
    private final RandomInput input;
    private final long sizeBytes;
    private long position;
    private boolean isOpen = true;

    InputChannel(RandomInput input, long sizeBytes) {
        this.input = input;
        this.sizeBytes = sizeBytes;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (position >= sizeBytes) {
            return -1;
        }
        byte[] bytes = new byte[(int) Math.min(target.remaining(), sizeBytes - position)];
        input.readFully(position, bytes, 0, bytes.length);
        target.put(bytes);
        position += bytes.length;
        return bytes.length;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long next) throws IOException {
        if (next < 0) {
            throw new EOFException();
        }
        position = next;
        return this;
    }

    @Override
    public long size() {
        return sizeBytes;
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return isOpen;
    }

    @Override
    public void close() throws IOException {
        isOpen = false;
        input.close();
    }
}
