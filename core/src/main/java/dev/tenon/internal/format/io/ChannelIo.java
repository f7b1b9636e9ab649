package dev.tenon.internal.format.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Whole reads and writes of byte arrays on a file channel. */
public final class ChannelIo {
    /** The JDK copies through a native buffer as large as the request, and keeps it, outside the memory budget. */
    private static final int MAX_TRANSFER_BYTES = 512 << 10;

    private ChannelIo() {}

    public static void readFully(FileChannel channel, long position, byte[] into, int from, int length)
            throws IOException {
        for (int done = 0; done < length; ) {
            int count = channel.read(slice(into, from + done, length - done), position + done);
            if (count < 0) {
                throw new EOFException("the file became shorter while it was being read");
            }
            done += count;
        }
    }

    public static void writeFully(FileChannel channel, long position, byte[] bytes, int length) throws IOException {
        for (int done = 0; done < length; ) {
            done += channel.write(slice(bytes, done, length - done), position + done);
        }
    }

    /** Reads, and if the channel allows it writes, at any position. */
    static ScratchFile asFile(FileChannel channel) {
        return new ScratchFile() {
            @Override
            public void write(long position, byte[] bytes, int length) throws IOException {
                ChannelIo.writeFully(channel, position, bytes, length);
            }

            @Override
            public void readFully(long position, byte[] into, int from, int length) throws IOException {
                ChannelIo.readFully(channel, position, into, from, length);
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    /** Unlike a {@code FileOutputStream}, it does not allocate native memory for every large write. */
    public static OutputStream asStream(FileChannel channel) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                for (int done = 0; done < length; ) {
                    done += channel.write(slice(bytes, from + done, length - done));
                }
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    private static ByteBuffer slice(byte[] bytes, int from, int length) {
        return ByteBuffer.wrap(bytes, from, Math.min(length, MAX_TRANSFER_BYTES));
    }
}
