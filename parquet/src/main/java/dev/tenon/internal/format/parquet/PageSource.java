package dev.tenon.internal.format.parquet;

import dev.tenon.internal.format.RangeStream;
import dev.tenon.internal.format.io.ArrayPool;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the column chunks of one open row group share, and how they divide its memory. */
final class PageSource implements Closeable {
    /** Enough that starting a batch costs little, and few enough that all columns' batches stay in the cache. */
    private static final int MAX_BATCH_ENTRIES = 1024;

    private static final int MIN_BATCH_ENTRIES = 8;
    private static final int MAX_BATCH_BYTES = 64 << 10;
    /** About what an entry of a batch takes in all its forms, and as much again for its page. */
    private static final int BYTES_PER_ENTRY = 128;

    private static final int MIN_SHARE_BYTES = 1 << 10;
    /** Streaming a smaller page would save nothing, as the decompressor has buffers of its own. */
    private static final int MIN_SCRATCH_BYTES = 256 << 10;

    /** Holds a page as it is stored. */
    final PageBody stored;

    private final InputFile file;
    private final Inputs inputs;
    private final RandomInput input;
    private final long shareBytes;
    private final long scratchBytes;
    private final int[] counting;
    private final List<PageBody> bodies = new ArrayList<>();
    private @Nullable ScratchFile overflow;
    private long overflowBytes;

    PageSource(InputFile file, Inputs inputs, long memoryBytes, int leaves) throws IOException {
        this.file = file;
        this.inputs = inputs;
        stored = newBody();
        // One more share holds a page as it is stored.
        shareBytes = Math.max(MIN_SHARE_BYTES, memoryBytes / (leaves + 1));
        scratchBytes = Math.max(MIN_SCRATCH_BYTES, shareBytes / 2);
        counting =
                new int[(int) Math.max(MIN_BATCH_ENTRIES, Math.min(MAX_BATCH_ENTRIES, shareBytes / BYTES_PER_ENTRY))];
        for (int number = 0; number < counting.length; number++) {
            counting[number] = number;
        }
        input = inputs.openRandom(file);
    }

    /** It is released with the group. */
    PageBody newBody() {
        bodies.add(new PageBody(arrays()));
        return bodies.get(bodies.size() - 1);
    }

    ArrayPool arrays() {
        return inputs.arrays();
    }

    InputFile file() {
        return file;
    }

    /** Past this size a page is read through a window, if its encoding allows. */
    long maxWholeBytes() {
        return shareBytes;
    }

    /** Up to this size, such a page can be held for a moment. */
    long scratchBytes() {
        return scratchBytes;
    }

    int batchEntries() {
        return counting.length;
    }

    /** About how many bytes the values of one leaf's batch may take. */
    int batchBytes() {
        return (int) Math.min(MAX_BATCH_BYTES, shareBytes / 4);
    }

    /** 0, 1, 2 and so on, for a whole batch. */
    int[] counting() {
        return counting;
    }

    InputStream open(long start, long end) {
        return new RangeStream(file.name(), input, start, end);
    }

    /** Where pages that are too large to hold are decompressed to. */
    ScratchFile overflow() throws IOException {
        if (overflow == null) {
            overflow = inputs.newScratchFile();
        }
        return overflow;
    }

    /** Sets some of that file aside, and returns where. */
    long reserveOverflow(int length) {
        overflowBytes += length;
        return overflowBytes - length;
    }

    @Override
    public void close() throws IOException {
        for (PageBody body : bodies) {
            body.release();
        }
        IoErrors.closeQuietly(overflow);
        input.close();
    }
}
