package dev.tenon.internal.exec.scan;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Turns;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a text table. Each worker scans a chunk from a guessed row start, and then waits its turn to prove the
 * guess: the chunk before must have ended with a whole row. If not, it scans again from the start of that row. Nothing
 * is counted or passed on until it is proven.
 */
final class TextFeed implements Feed {
    /** Short rows grow several times over as they get a header and a key. Past this, a chunk takes several blocks. */
    private static final int BLOCK_CHUNKS = 6;

    private final Scanning scanning;
    private final int table;
    private final List<Split> splits;
    private final Turns turns;
    private final boolean readsLineNumbers;
    private final Set<ChunkSource> openSources = ConcurrentHashMap.newKeySet();

    // Guarded by this.
    private @Nullable Claim current;
    private int nextSplit;
    private boolean startsSplit;
    private long chunksClaimed;

    // Guarded by the turns.
    private final Block unfinishedRow = new Block();
    private int unfinishedBytesScanned;
    private long linesBefore;

    private record Claim(Split split, ChunkSource source) {}

    TextFeed(Scanning scanning, int table, List<Split> splits) {
        this.scanning = scanning;
        this.table = table;
        this.splits = splits;
        this.readsLineNumbers = scanning.plan().tables().get(table).readsLineNumbers();
        this.turns = new Turns(scanning.control());
    }

    @Override
    public void drain(List<? extends Lane> lanes) {
        ReadAhead streams = new ReadAhead(scanning, splits, lanes.size());
        try {
            scanning.control().inParallel(lanes.size(), worker -> new Worker(lanes.get(worker)).run(streams));
        } finally {
            streams.close();
            openSources.forEach(IoErrors::closeQuietly);
        }
    }

    private @Nullable Claim claim(Chunk chunk, Lane lane, ReadAhead streams) {
        for (Claim claim = current(streams); claim != null; claim = current(streams)) {
            claim.source.prepare();
            if (tryClaim(claim, chunk, lane)) {
                return claim;
            }
        }
        return null;
    }

    /** The split that the next chunk is in, or null at the end. */
    private synchronized @Nullable Claim current(ReadAhead streams) {
        scanning.control().check();
        if (current == null && nextSplit < splits.size()) {
            Split split = splits.get(nextSplit);
            try {
                ChunkSource source =
                        split.file().isSplittableText() ? new FileChunks(split, scanning) : streams.of(nextSplit);
                openSources.add(source);
                current = new Claim(split, source);
            } catch (IOException e) {
                throw stop(split, e);
            }
            nextSplit++;
            startsSplit = true;
        }
        return current;
    }

    /** Returns false if another worker has been quicker. */
    private synchronized boolean tryClaim(Claim claim, Chunk chunk, Lane lane) {
        scanning.control().check();
        if (current == null || !current.source.equals(claim.source) || !claim.source.isReady()) {
            return false;
        }
        chunk.text.clear();
        try {
            claim.source.claim(chunk);
        } catch (IOException e) {
            throw stop(claim.split, e);
        }
        chunk.startsSplit = startsSplit;
        chunk.number = chunksClaimed++;
        startsSplit = false;
        current = chunk.endsSplit ? null : claim;
        lane.begin();
        return true;
    }

    /** Before the lock is let go, or another worker would read on from a broken stream. */
    private DataException stop(Split split, IOException cause) {
        DataException failure = IoErrors.reading(split.file().input().name(), cause);
        scanning.control().stop(failure);
        return failure;
    }

    private final class Worker {
        private final Lane lane;
        private final Chunk chunk = new Chunk();
        private final Block rows = new Block();
        private @Nullable ChunkScanner lastScanner;
        private @Nullable SourceFile lastFile;

        Worker(Lane lane) {
            this.lane = lane;
        }

        void run(ReadAhead streams) {
            for (Claim claim = claim(chunk, lane, streams); claim != null; claim = claim(chunk, lane, streams)) {
                try {
                    claim.source.fill(chunk);
                } catch (IOException e) {
                    throw IoErrors.reading(claim.split.file().input().name(), e);
                }
                scan(claim);
                lane.end();
            }
        }

        private void scan(Claim claim) {
            Split split = claim.split;
            ChunkScanner scanner = scannerFor(split.file());
            boolean endsFile = chunk.endsSplit
                    && (!split.file().isSplittableText()
                            || split.end() == split.file().input().sizeBytes());
            if (readsLineNumbers) {
                turns.await(chunk.number);
                scanner.setFirstLine(split.firstLine() + linesBefore);
            }
            scanner.start(chunk.text.bytes(), chunk.start, chunk.text.length(), endsFile);
            boolean finished = scanner.scan();

            turns.await(chunk.number);
            if (unfinishedRow.length() == 0) {
                long firstId = publishAllButLastBlock(split, scanner, finished, chunk.text);
                passTurn(claim);
                deliver(firstId);
            } else {
                rows.clear();
                scanAgain(split, scanner, endsFile);
                passTurn(claim);
            }
        }

        /** Holds the turn to the end, so that only one very long row is in memory at a time. */
        private void scanAgain(Split split, ChunkScanner scanner, boolean endsFile) {
            unfinishedRow.append(chunk.text.bytes(), chunk.start, chunk.text.length() - chunk.start);
            // A row of many chunks is tried only each time it has doubled, or the cost would be quadratic.
            int worthTrying = Math.min(
                    2 * unfinishedBytesScanned, scanning.plan().scanRules().maxRowBytes());
            if (chunk.endsSplit
                    || unfinishedBytesScanned < scanning.chunkBytes()
                    || unfinishedRow.length() > worthTrying) {
                chunk.text.clear();
                chunk.text.swap(unfinishedRow);
                scanner.start(chunk.text.bytes(), 0, chunk.text.length(), endsFile);
                long firstId = publishAllButLastBlock(split, scanner, scanner.scan(), chunk.text);
                // Deferred rows still need the text. A very long row is better not held twice while it is joined.
                if (!lane.takesDeferredRows()) {
                    release(scanner);
                }
                deliver(firstId);
                release(scanner);
            }
        }

        private void release(ChunkScanner scanner) {
            scanner.release();
            chunk.text.clear();
        }

        /** Returns the id of the text's first line. The last block is left to be delivered outside the turn. */
        private long publishAllButLastBlock(Split split, ChunkScanner scanner, boolean firstScanFinished, Block text) {
            long firstId = RowId.of(split.number(), linesBefore);
            publishCounts(split, scanner, firstId);
            for (boolean finished = firstScanFinished; !finished; publishCounts(split, scanner, firstId)) {
                deliver(firstId);
                finished = scanner.scan();
            }
            linesBefore += scanner.linesRead();
            unfinishedBytesScanned = scanner.leftoverBytes();
            unfinishedRow.append(text.bytes(), text.length() - unfinishedBytesScanned, unfinishedBytesScanned);
            return firstId;
        }

        private void publishCounts(Split split, ChunkScanner scanner, long firstId) {
            if (scanner.counts.firstDoubt != null) {
                scanner.counts.firstDoubt = scanner.counts.firstDoubt.in(split, firstId);
            }
            for (ChunkScanner.Fault fault : scanner.faults) {
                BadRow row = new BadRow(table, firstId + fault.line(), fault.reason(), fault.text());
                if (fault.fatal()) {
                    throw row;
                }
                scanning.reject(row);
            }
            scanning.counts().apply(table).add(scanner.counts);
        }

        private void passTurn(Claim claim) {
            if (chunk.endsSplit) {
                Split split = claim.split;
                ScanCounts titles = new ScanCounts();
                titles.skipped = split.startsFile() ? split.file().content().skippedRows() : 0;
                scanning.counts().apply(table).add(titles);
                scanning.ends()
                        .accept(new Scanning.SplitEnd(table, split.number(), linesBefore, unfinishedRow.length()));
                unfinishedRow.clear();
                linesBefore = 0;
                openSources.remove(claim.source);
                IoErrors.closeQuietly(claim.source);
            }
            turns.pass(chunk.number);
        }

        private void deliver(long firstId) {
            byte[] bytes = rows.bytes();
            int end = lane.readsIds() ? rows.length() : 0;
            for (int row = 0; row < end; row += Row.length(bytes, row)) {
                Row.setId(bytes, row, firstId + Row.id(bytes, row));
            }
            if (rows.rows() > 0) {
                lane.accept(rows);
            }
            rows.clear();
        }

        @SuppressWarnings("ReferenceEquality") // The same file is the same object, and comparing its parts is slow.
        private ChunkScanner scannerFor(SourceFile file) {
            if (lastScanner == null || lastFile != file) {
                Plan plan = scanning.plan();
                int blockBytes = BLOCK_CHUNKS * scanning.chunkBytes();
                lastScanner = new ChunkScanner(
                        plan.tables().get(table), file, plan.scanRules(), blockBytes, rows, lane.takesDeferredRows());
                lastFile = file;
            }
            return lastScanner;
        }
    }
}
