package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.format.io.ArrayPool;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** The decompressed bytes of a page, taken from front to back. It holds all of them, or a window that moves on. */
final class PageBody {

    private final ArrayPool arrays;
    private byte[] bytes = new byte[Bytes.SLACK];
    private int at;
    private int end;
    private InputStream rest = InputStream.nullInputStream();
    private int restBytes;

    PageBody(ArrayPool arrays) {
        this.arrays = arrays;
    }

    /** Starts a page that is held whole, and returns the array to put it in. */
    byte[] startWhole(int length) {
        start(InputStream.nullInputStream(), 0, length);
        end = length;
        return bytes;
    }

    /** Starts a page that is read as it is taken. */
    void startStreamed(InputStream page, int length, int windowBytes) {
        start(page, length, windowBytes);
    }

    private void start(InputStream page, int unreadBytes, int capacity) {
        rest = page;
        restBytes = unreadBytes;
        at = 0;
        end = 0;
        if (capacity > bytes.length - Bytes.SLACK) {
            release();
            bytes = arrays.take(Math.addExact(capacity, Bytes.SLACK));
        }
    }

    /** The array that {@link #take} points into. It has slack, and changes when a value is larger than the window. */
    byte[] bytes() {
        return bytes;
    }

    /** Whether all that remains is in the array. */
    boolean isWhole() {
        return restBytes == 0;
    }

    int remaining() {
        return end - at + restBytes;
    }

    /** Takes the next {@code count} bytes, and returns where they are until the next call. */
    int take(int count) throws IOException {
        if (count < 0 || count > end - at) {
            moveWindow(count);
        }
        at += count;
        return at - count;
    }

    /** Makes the last {@code count} bytes of the last {@link #take} the next again. */
    void putBack(int count) {
        at -= count;
    }

    int takeInt() throws IOException {
        int start = take(Integer.BYTES);
        return Bytes.getInt(bytes, start);
    }

    private void moveWindow(int neededBytes) throws IOException {
        Unreadable.unless(neededBytes >= 0 && neededBytes <= remaining());
        byte[] old = bytes;
        if (neededBytes > bytes.length - Bytes.SLACK) {
            bytes = new byte[Math.addExact(neededBytes, Bytes.SLACK)];
        }
        end -= at;
        System.arraycopy(old, at, bytes, 0, end);
        at = 0;
        int count = Math.min(restBytes, bytes.length - Bytes.SLACK - end);
        IOUtils.readFully(rest, bytes, end, count);
        end += count;
        restBytes -= count;
    }

    /** Lets go of the array, into which nothing may point any more. */
    void release() {
        arrays.giveBack(bytes);
        bytes = new byte[Bytes.SLACK];
    }
}
