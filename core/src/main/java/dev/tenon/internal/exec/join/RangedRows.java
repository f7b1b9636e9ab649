package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.IdOrder;
import dev.tenon.internal.exec.spill.RunMerger;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Right rows, sorted into the ranges of the left rows that have their keys: in memory while they fit, and then all on disk. */
final class RangedRows {
    /** What a sheet's objects take. */
    private static final int SHEET_BYTES = 96;

    private static final int CACHE_LINE_BYTES = 64;

    private final int ranges;
    private final MemoryBudget budget;
    private final Workspace workspace;
    private final List<Collector> collectors = new ArrayList<>();
    private final AtomicLong pieces = new AtomicLong();
    private volatile boolean isSpilling;

    // Once all rows have come, one of these has them.
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<List<SpillRun>> runs = new ArrayList<>();

    private final long[] sizes;

    /** The rows of one block, by range. Those of range n lie from {@code starts[n]} up to the next. */
    private static final class Sheet {
        final byte[] bytes;
        final int[] starts;
        final long piece;

        Sheet(int sizeBytes, int[] starts, long piece) {
            this.bytes = new byte[sizeBytes];
            this.starts = starts;
            this.piece = piece;
        }
    }

    RangedRows(int ranges, MemoryBudget budget, Workspace workspace) {
        this.ranges = ranges;
        this.budget = budget;
        this.workspace = workspace;
        this.sizes = new long[ranges];
    }

    Collector newCollector() {
        collectors.add(new Collector(collectors.size()));
        return collectors.get(collectors.size() - 1);
    }

    /** Call it once the collectors have had all the rows. */
    void finish() {
        if (isSpilling) {
            workspace
                    .control()
                    .inParallel(
                            collectors.size(), worker -> collectors.get(worker).spillSheets());
            budget.close();
        }
        for (int range = 0; range < ranges; range++) {
            runs.add(new ArrayList<>());
            for (Collector collector : collectors) {
                sizes[range] += collector.sizes[range];
                runs.get(range).add(collector.writers[range].finish());
            }
        }
        for (Collector collector : collectors) {
            sheets.addAll(collector.held);
        }
        sheets.sort((first, second) -> Long.compare(first.piece, second.piece));
    }

    boolean isOnDisk() {
        return isSpilling;
    }

    long sizeBytes(int firstRange, int endRange) {
        long total = 0;
        for (int range = firstRange; range < endRange; range++) {
            total += sizes[range];
        }
        return total;
    }

    int longestRowBytes() {
        int longest = 0;
        for (Collector collector : collectors) {
            longest = Math.max(longest, collector.longestRowBytes);
        }
        return longest;
    }

    /** The rows of some ranges, in the order of the input. Each range can be read once. */
    Feed of(int firstRange, int endRange) {
        if (!isSpilling) {
            return lanes -> new Gatherer(firstRange, endRange, lanes.get(0)).run();
        }
        List<SpillRun> all = new ArrayList<>();
        runs.subList(firstRange, endRange).forEach(all::addAll);
        all.removeIf(run -> run.sizeBytes() == 0);
        return RunMerger.consuming(workspace, all);
    }

    private final class Gatherer {
        /** The misses of so many sheets overlap. */
        private static final int TOUCHED_SHEETS = 32;

        private final int firstRange;
        private final int endRange;
        private final Lane lane;
        private final Block block = new Block();
        private final Block ordered = new Block();
        private final IdOrder order = new IdOrder();

        @SuppressWarnings("UnusedVariable") // Keeps the reads that warm the cache from being optimised away.
        private int touched;

        Gatherer(int firstRange, int endRange, Lane lane) {
            this.firstRange = firstRange;
            this.endRange = endRange;
            this.lane = lane;
        }

        void run() {
            lane.begin();
            for (int index = 0; index < sheets.size(); index++) {
                if (index % TOUCHED_SHEETS == 0) {
                    touch(index, Math.min(sheets.size(), index + TOUCHED_SHEETS));
                }
                append(sheets.get(index));
                if (block.length() >= workspace.sizing().chunkBytes() / 4) {
                    flush();
                }
            }
            flush();
            lane.end();
        }

        private void touch(int first, int end) {
            int sum = 0;
            for (int index = first; index < end; index++) {
                sum += sheets.get(index).starts[firstRange];
            }
            for (int index = first; index < end; index++) {
                Sheet sheet = sheets.get(index);
                for (int at = sheet.starts[firstRange]; at < sheet.starts[endRange]; at += CACHE_LINE_BYTES) {
                    sum += sheet.bytes[at];
                }
            }
            touched += sum;
        }

        private void append(Sheet sheet) {
            int from = sheet.starts[firstRange];
            int to = sheet.starts[endRange];
            block.append(sheet.bytes, from, to - from);
            for (int row = from; row < to; row += Row.length(sheet.bytes, row)) {
                block.addRows(1);
            }
        }

        private void flush() {
            workspace.control().check();
            if (endRange - firstRange > 1 && block.rows() > 1) {
                int[] rows = order.of(block);
                for (int index = 0; index < block.rows(); index++) {
                    ordered.appendRow(block.bytes(), rows[index]);
                }
                block.swap(ordered);
                ordered.clear();
            }
            if (block.rows() > 0) {
                lane.accept(block);
            }
            block.clear();
        }
    }

    /** One worker's lane. It is told the range of each row of a block before it gets the block. */
    final class Collector implements Lane {
        private final List<Sheet> held = new ArrayList<>();
        private final RunWriter[] writers = new RunWriter[ranges];
        private final long[] sizes = new long[ranges];
        private int[] rangeOfRow = new int[0];
        private int rows;
        private int longestRowBytes;
        private long piece;

        private Collector(int worker) {
            Arrays.setAll(writers, range -> new RunWriter(workspace.spill(), worker));
        }

        void addRange(int range) {
            if (rows == rangeOfRow.length) {
                rangeOfRow = Arrays.copyOf(rangeOfRow, 2 * rows + LeftBatch.CAPACITY);
            }
            rangeOfRow[rows++] = range;
        }

        @Override
        public void begin() {
            piece = pieces.getAndIncrement();
        }

        @Override
        public void accept(Block block) {
            int[] ends = measure(block.bytes());
            if (!isSpilling && budget.tryReserve(block.length() + (long) Integer.BYTES * ranges + SHEET_BYTES)) {
                held.add(toSheet(block, ends));
            } else {
                isSpilling = true;
                spillSheets();
                byte[] bytes = block.bytes();
                for (int index = 0, row = 0; index < rows; index++, row += Row.length(bytes, row)) {
                    writers[rangeOfRow[index]].append(bytes, row, Row.length(bytes, row));
                }
            }
            rows = 0;
        }

        /** Returns where each range would start in a sheet, one place late. */
        private int[] measure(byte[] bytes) {
            int[] places = new int[ranges + 2];
            for (int index = 0, row = 0; index < rows; index++) {
                int length = Row.length(bytes, row);
                places[rangeOfRow[index] + 2] += length;
                longestRowBytes = Math.max(longestRowBytes, length);
                row += length;
            }
            for (int range = 0; range < ranges; range++) {
                sizes[range] += places[range + 2];
                places[range + 2] += places[range + 1];
            }
            return places;
        }

        /** Each place moves on to its range's end, which is the start of the next. */
        private Sheet toSheet(Block block, int[] places) {
            Sheet sheet = new Sheet(block.length(), places, piece);
            byte[] bytes = block.bytes();
            for (int index = 0, row = 0; index < rows; index++) {
                int length = Row.length(bytes, row);
                System.arraycopy(bytes, row, sheet.bytes, places[rangeOfRow[index] + 1], length);
                places[rangeOfRow[index] + 1] += length;
                row += length;
            }
            return sheet;
        }

        private void spillSheets() {
            for (Sheet sheet : held) {
                for (int range = 0; range < ranges; range++) {
                    int from = sheet.starts[range];
                    writers[range].append(sheet.bytes, from, sheet.starts[range + 1] - from);
                }
            }
            held.clear();
        }
    }
}
