package dev.tenon.internal.exec.sort;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunWriter;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects one worker's rows, and writes them as a sorted run whenever its buffer is full. */
final class RunMaker implements Lane {
    /** Short runs are sorted in cache, so the first are this many chunks long. */
    private static final int FIRST_RUN_CHUNKS = 16;

    /** Few runs merge faster, so their length doubles whenever all workers have made about so many more. */
    private static final int RUNS_PER_DOUBLING = 8;

    private static final int MAX_BUFFER_BYTES = 1 << 28;

    /** The buffer holds one row at most for each so many bytes, so that sorting takes half as much memory again. */
    private static final int MIN_BYTES_PER_ROW = 2 * RadixSort.BYTES_PER_ROW;

    private final Workspace workspace;
    private final MemoryBudget memory;
    private final int worker;
    private final long limitRows;
    private final RadixSort sorter = new RadixSort();
    private final List<SortedRun> runs = new ArrayList<>();
    private byte[] buffer;
    private int capacity;
    private int length;
    private int count;
    private boolean prefersMemory = true;

    /** The last of {@link #limitRows} rows that are known. No row after it is wanted. */
    private byte @Nullable [] cutoff;

    /** Whoever gives the {@code memory} closes it. */
    RunMaker(Workspace workspace, MemoryBudget memory, int worker, long limitRows) {
        this.workspace = workspace;
        this.memory = memory;
        this.worker = worker;
        this.limitRows = limitRows;
        this.capacity = Math.max(MIN_BYTES_PER_ROW, workspace.sizing().extentBytes());
        this.buffer = new byte[capacity + Bytes.SLACK];
        memory.reserve(costOf(capacity));
    }

    private static long costOf(long bufferBytes) {
        return bufferBytes + bufferBytes / MIN_BYTES_PER_ROW * RadixSort.BYTES_PER_ROW;
    }

    @Override
    public void accept(Block block) {
        workspace.control().check();
        if (limitRows == 0) {
            return;
        }
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            if (cutoff == null || Row.compareKeys(bytes, row, cutoff, 0) < 0) {
                add(bytes, row, Row.length(bytes, row));
            }
        }
    }

    private void add(byte[] bytes, int row, int rowBytes) {
        if (fits(rowBytes) || makeRoom(rowBytes)) {
            System.arraycopy(bytes, row, buffer, length, rowBytes);
            length += rowBytes;
            count++;
        } else {
            writeRun(bytes, new int[] {row}, 1);
        }
    }

    private boolean fits(int rowBytes) {
        return rowBytes <= capacity - length && (count + 1) * MIN_BYTES_PER_ROW <= capacity;
    }

    /** False if the row is too long for the buffer. */
    private boolean makeRoom(int rowBytes) {
        if (rowBytes > Math.max(capacity, memory.limitBytes() / 2)) {
            // The stages before hold several copies of such a row, and need what room is left.
            prefersMemory = false;
            return false;
        }
        if (count / 2 >= limitRows) {
            dropRowsPastLimit();
        }
        while (!fits(rowBytes)) {
            if (!grow()) {
                flush();
                return fits(rowBytes);
            }
        }
        return true;
    }

    private void dropRowsPastLimit() {
        int[] rows = sortWanted();
        Arrays.sort(rows, 0, count);
        length = 0;
        for (int index = 0; index < count; index++) {
            int rowBytes = Row.length(buffer, rows[index]);
            System.arraycopy(buffer, rows[index], buffer, length, rowBytes);
            length += rowBytes;
        }
    }

    /** Sorts the buffer, and leaves in {@link #count} how many of its rows may be wanted. */
    private int[] sortWanted() {
        int[] rows = sorter.sort(buffer, count);
        if (count >= limitRows) {
            count = (int) limitRows;
            int last = rows[count - 1];
            cutoff = Arrays.copyOfRange(buffer, last, Row.firstSlot(buffer, last));
        }
        return rows;
    }

    private boolean grow() {
        int allRuns = runs.size() * workspace.sizing().workers();
        int doublings = Math.min(allRuns / RUNS_PER_DOUBLING, Integer.numberOfTrailingZeros(MAX_BUFFER_BYTES));
        long wanted = ((long) FIRST_RUN_CHUNKS * workspace.sizing().chunkBytes()) << doublings;
        if (2L * capacity > Math.min(wanted, MAX_BUFFER_BYTES) || !memory.tryReserve(costOf(capacity))) {
            return false;
        }
        capacity *= 2;
        buffer = Arrays.copyOf(buffer, capacity + Bytes.SLACK);
        return true;
    }

    /** Writes what the buffer holds. */
    void flush() {
        if (count > 0) {
            int[] rows = sortWanted();
            writeRun(buffer, rows, count);
            length = 0;
            count = 0;
        }
    }

    private void writeRun(byte[] bytes, int[] rows, int rowCount) {
        RunWriter writer = new RunWriter(workspace.spill(), worker, prefersMemory);
        int longestRowBytes = 0;
        int longestKeyBytes = 0;
        for (int index = 0; index < rowCount; index++) {
            int rowBytes = Row.length(bytes, rows[index]);
            longestRowBytes = Math.max(longestRowBytes, rowBytes);
            longestKeyBytes = Math.max(longestKeyBytes, Row.keyLength(bytes, rows[index]));
            writer.append(bytes, rows[index], rowBytes);
        }
        runs.add(new SortedRun(writer.finish(), longestRowBytes, Row.HEADER_BYTES + longestKeyBytes));
    }

    List<SortedRun> runs() {
        return runs;
    }
}
