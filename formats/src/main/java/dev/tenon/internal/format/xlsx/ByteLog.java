package dev.tenon.internal.format.xlsx;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bytes that are appended once and then read at any position. What does not fit in memory goes to a temporary file. */
final class ByteLog implements Closeable {
    private static final int PAGE_BYTES = 16 << 10;

    private final Inputs inputs;
    private final long mostPages;
    private final List<byte[]> pages = new ArrayList<>();
    private @Nullable ScratchFile overflow;
    private byte[] lastPage = new byte[PAGE_BYTES];
    private long length;

    ByteLog(Inputs inputs, long memoryBytes) {
        this.inputs = inputs;
        this.mostPages = memoryBytes / PAGE_BYTES;
    }

    long length() {
        return length;
    }

    void append(byte[] bytes) throws IOException {
        for (int done = 0; done < bytes.length; ) {
            int at = (int) (length % PAGE_BYTES);
            int count = Math.min(bytes.length - done, PAGE_BYTES - at);
            System.arraycopy(bytes, done, lastPage, at, count);
            done += count;
            length += count;
            if (at + count == PAGE_BYTES) {
                storeLastPage();
            }
        }
    }

    private void storeLastPage() throws IOException {
        if (pages.size() < mostPages) {
            pages.add(lastPage);
            lastPage = new byte[PAGE_BYTES];
            return;
        }
        try {
            overflow = overflow == null ? inputs.newScratchFile() : overflow;
            overflow.write(length - PAGE_BYTES - mostPages * PAGE_BYTES, lastPage, PAGE_BYTES);
        } catch (IOException e) {
            throw new IOException("its shared text cannot be written to --temp-dir: " + IoErrors.reasonOf(e), e);
        }
    }

    byte[] read(long position, int size) throws IOException {
        byte[] bytes = new byte[size];
        for (int done = 0; done < size; ) {
            long page = (position + done) / PAGE_BYTES;
            int at = (int) ((position + done) % PAGE_BYTES);
            int count = Math.min(size - done, PAGE_BYTES - at);
            if (page < pages.size() || page == length / PAGE_BYTES) {
                System.arraycopy(page < pages.size() ? pages.get((int) page) : lastPage, at, bytes, done, count);
            } else {
                requireNonNull(overflow).readFully(position + done - mostPages * PAGE_BYTES, bytes, done, count);
            }
            done += count;
        }
        return bytes;
    }

    @Override
    public void close() {
        IoErrors.closeQuietly(overflow);
    }
}
