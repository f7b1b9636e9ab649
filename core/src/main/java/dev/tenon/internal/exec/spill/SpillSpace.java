package dev.tenon.internal.exec.spill;

import static java.util.Objects.requireNonNull;

import dev.tenon.DataException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.ScratchFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Extents of one size, in a few temporary files or in memory. Any number of runs share the files, and an extent that
 * has been read is used again, which spares the disk and the page cache.
 */
public final class SpillSpace implements AutoCloseable {
    /** Writes to one file take turns in the kernel, so workers get a file each, up to this many. */
    private static final int MAX_FILES = 16;
    /** Freed extents past this many are forgotten, so that memory does not grow with the data. */
    private static final int MAX_FREE_EXTENTS = 1 << 15;

    private final int extentBytes;
    private final Path folder;
    private final UnaryOperator<ScratchFile> wrapper;
    private final MemoryBudget memory;
    private final Control control;
    private final SpillFile[] files;
    /** Extents in memory have negative numbers. */
    private final Map<Long, byte[]> held = new ConcurrentHashMap<>();

    private final AtomicLong lastHeld = new AtomicLong();
    private final AtomicLong writtenBytes = new AtomicLong();

    SpillSpace(Sizing sizing, Path folder, UnaryOperator<ScratchFile> wrapper, MemoryBudget memory, Control control) {
        this.control = control;
        this.extentBytes = sizing.extentBytes();
        this.folder = folder;
        this.wrapper = wrapper;
        this.memory = memory;
        this.files = new SpillFile[Math.min(MAX_FILES, sizing.workers())];
        for (int index = 0; index < files.length; index++) {
            files[index] = new SpillFile();
        }
    }

    private final class SpillFile {
        private @Nullable ScratchFile file;
        private long[] free = new long[0];
        private int freeCount;
        private long used;

        synchronized ScratchFile open() throws IOException {
            if (file == null) {
                file = wrapper.apply(ScratchFile.create(folder));
            }
            return file;
        }

        synchronized long allocate() {
            return freeCount > 0 ? free[--freeCount] : used++;
        }

        synchronized void free(long index) {
            if (freeCount == free.length && freeCount < MAX_FREE_EXTENTS) {
                free = Arrays.copyOf(free, Math.max(64, freeCount * 2));
            }
            if (freeCount < free.length) {
                free[freeCount++] = index;
            }
        }

        synchronized void close() {
            IoErrors.closeQuietly(file);
        }
    }

    public int extentBytes() {
        return extentBytes;
    }

    /** What has gone to disk. */
    public long writtenBytes() {
        return writtenBytes.get();
    }

    long allocate(int worker, boolean preferMemory) {
        if (preferMemory && memory.tryReserve(extentBytes)) {
            return lastHeld.decrementAndGet();
        }
        int file = worker % files.length;
        return files[file].allocate() * MAX_FILES + file;
    }

    void write(long extent, byte[] bytes, int length) {
        // One block of left rows may fan out for minutes.
        control.check();
        if (extent < 0) {
            held.put(extent, Arrays.copyOf(bytes, length));
            return;
        }
        try {
            fileOf(extent).open().write(extent / MAX_FILES * extentBytes, bytes, length);
            writtenBytes.addAndGet(length);
        } catch (IOException e) {
            throw failure("written", e);
        }
    }

    void read(long extent, byte[] into, int from, int length) {
        if (extent < 0) {
            System.arraycopy(requireNonNull(held.get(extent)), 0, into, from, length);
            return;
        }
        try {
            fileOf(extent).open().readFully(extent / MAX_FILES * extentBytes, into, from, length);
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    void free(long extent) {
        if (extent < 0) {
            held.remove(extent);
            memory.release(extentBytes);
        } else {
            fileOf(extent).free(extent / MAX_FILES);
        }
    }

    private SpillFile fileOf(long extent) {
        return files[(int) (extent % MAX_FILES)];
    }

    private DataException failure(String verb, IOException cause) {
        String reason = "a temporary file cannot be " + verb + ": " + IoErrors.reasonOf(cause)
                + ". Choose a folder with more room with --temp-dir, or spill less with a larger --memory";
        return new DataException(folder.toString(), 0, reason, cause);
    }

    @Override
    public void close() {
        for (SpillFile file : files) {
            file.close();
        }
        held.clear();
        memory.close();
    }
}
