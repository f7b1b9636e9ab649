package dev.tenon.internal.exec.scan;

import static java.util.Objects.requireNonNull;

import dev.tenon.Compression;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the chunks of a table's streams before they are claimed, and outside the feed's lock. Only one thread can
 * decompress a file, so a worker who finds another at the current file goes on to a later one, for as long as there is
 * room for its text.
 */
final class ReadAhead {
    /** For each worker. It holds the usual part file, and so lets all workers decompress at once. */
    private static final long MOST_BYTES = 32 << 20;

    private final Scanning scanning;
    private final List<Split> splits;
    private final int workers;
    private final long mostChunks;

    // Guarded by this.
    private final Map<Integer, Queued> streams = new HashMap<>();
    private final Deque<Chunk> spareChunks = new ArrayDeque<>();
    private int heldChunks;

    ReadAhead(Scanning scanning, List<Split> splits, int workers) {
        this.scanning = scanning;
        this.splits = splits;
        this.workers = workers;
        this.mostChunks = workers * Math.min(MOST_BYTES, scanning.readerBytes() / 2) / scanning.chunkBytes();
    }

    /** The chunks of the split at this place in the list. */
    synchronized Queued of(int place) {
        return streams.computeIfAbsent(place, Queued::new);
    }

    synchronized void close() {
        List.copyOf(streams.values()).forEach(IoErrors::closeQuietly);
    }

    /** The decoders of xz and zstd may each take all the memory that there is for one. */
    private boolean mayReadEarly(int place) {
        SourceFile file = splits.get(place).file();
        Compression compression = file.input().compression();
        return !file.isSplittableText()
                && !file.input().isPipe()
                && compression != Compression.XZ
                && compression != Compression.ZSTD;
    }

    /** One stream's chunks. */
    final class Queued implements ChunkSource {
        private final int place;
        private final Deque<Chunk> ready = new ArrayDeque<>();
        private @Nullable ChunkSource source;
        private @Nullable IOException failure;
        private boolean isBeingRead;
        private boolean hasEnded;

        private Queued(int place) {
            this.place = place;
        }

        @Override
        public boolean isReady() {
            synchronized (ReadAhead.this) {
                return hasEnded || !ready.isEmpty();
            }
        }

        @Override
        public void prepare() {
            for (Queued next = awaitWork(); next != null; next = awaitWork()) {
                next.readChunk();
            }
        }

        /** Null once this stream is ready. */
        private @Nullable Queued awaitWork() {
            synchronized (ReadAhead.this) {
                while (!isReady()) {
                    for (int next = place; next < Math.min(splits.size(), place + workers); next++) {
                        boolean isAllowed = next == place || (heldChunks < mostChunks && mayReadEarly(next));
                        if (isAllowed && !of(next).isBeingRead && !of(next).hasEnded) {
                            of(next).isBeingRead = true;
                            heldChunks++;
                            return of(next);
                        }
                    }
                    scanning.control().await(ReadAhead.this);
                }
                return null;
            }
        }

        private void readChunk() {
            Chunk chunk = spareChunk();
            IOException fault = null;
            try {
                if (source == null) {
                    source = new StreamChunks(splits.get(place), scanning);
                }
                source.claim(chunk);
            } catch (IOException e) {
                fault = e;
            }
            synchronized (ReadAhead.this) {
                // A failure waits for its place, so that the first fault in the table is the one that is reported.
                failure = fault;
                hasEnded = fault != null || chunk.endsSplit;
                isBeingRead = false;
                if (fault == null) {
                    ready.add(chunk);
                }
                ReadAhead.this.notifyAll();
            }
        }

        private Chunk spareChunk() {
            synchronized (ReadAhead.this) {
                return spareChunks.isEmpty() ? new Chunk() : spareChunks.pop();
            }
        }

        @Override
        public void claim(Chunk chunk) throws IOException {
            synchronized (ReadAhead.this) {
                Chunk next = ready.poll();
                if (next == null) {
                    throw requireNonNull(failure);
                }
                chunk.text.swap(next.text);
                chunk.start = next.start;
                chunk.endsSplit = next.endsSplit;
                spareChunks.push(next);
                heldChunks--;
            }
        }

        @Override
        public void close() throws IOException {
            synchronized (ReadAhead.this) {
                streams.remove(place);
            }
            IOUtils.close(source);
        }
    }
}
