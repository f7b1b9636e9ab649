package dev.tenon.internal.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.avro.file.SeekableInput;

/** A file for the library, read in pieces large enough for a remote store. A failure of the storage is unchecked. */
final class FileWindow extends InputStream implements SeekableInput {
    static final int LEAST_BYTES = 16 << 10;
    private static final int MOST_BYTES = 1 << 20;

    final InputFile file;
    private final RandomInput input;
    private final byte[] window;
    private long windowStart;
    private long windowEnd;
    private long position;

    FileWindow(InputFile file, RandomInput input, long memoryBytes) {
        this.file = file;
        this.input = input;
        window = new byte[(int) Math.min(file.sizeBytes(), Math.max(LEAST_BYTES, Math.min(MOST_BYTES, memoryBytes)))];
    }

    @Override
    public int read() {
        return fill() ? Byte.toUnsignedInt(window[(int) (position++ - windowStart)]) : -1;
    }

    @Override
    public int read(byte[] into, int from, int length) {
        if (!fill()) {
            return length == 0 ? 0 : -1;
        }
        int count = (int) Math.min(length, windowEnd - position);
        System.arraycopy(window, (int) (position - windowStart), into, from, count);
        position += count;
        return count;
    }

    String readString(long length) throws IOException {
        Unreadable.unless(length >= 0 && length <= length() - position);
        return new String(readNBytes(Math.toIntExact(length)), UTF_8);
    }

    private boolean fill() {
        if (position < length() && (position < windowStart || position >= windowEnd)) {
            // The header is all that most readers want from the start.
            int wanted = position == 0 ? Math.min(window.length, LEAST_BYTES) : window.length;
            windowStart = position;
            windowEnd = Math.min(length(), position + wanted);
            try {
                input.readFully(position, window, 0, (int) (windowEnd - windowStart));
            } catch (IOException e) {
                throw IoErrors.reading(file.name(), e);
            }
        }
        return position < length();
    }

    @Override
    public void seek(long to) {
        position = to;
    }

    @Override
    public long tell() {
        return position;
    }

    @Override
    public long length() {
        return file.sizeBytes();
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
