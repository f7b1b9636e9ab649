package dev.tenon.internal.exec.sort;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.spill.RunReader;
import dev.tenon.internal.exec.spill.SpillSpace;
import java.util.Arrays;

/** The next few rows of a sorted run: as many as fit in a number of bytes, or else one, of which only the key is held. */
final class RunWindow {
    private final RunReader reader;
    private final int windowBytes;

    /** Where each row starts, and the last ends, counted from the reader's position. */
    private int[] offsets = new int[16];

    private int count;

    RunWindow(SpillSpace space, SortedRun run, int windowBytes) {
        this.reader = new RunReader(space, run.rows(), /* freesExtents= */ true);
        this.windowBytes = Math.max(windowBytes, Row.HEADER_BYTES);
        // So that the buffer is made once, and never held twice while it grows.
        reader.buffer(Math.max(windowBytes, run.longestHeadBytes()));
        fill();
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean endsBefore(RunWindow other) {
        return compareWithLast(count - 1, other) < 0;
    }

    /** Moves the rows that come no later than the last of {@code bound}, which may be this window. */
    void moveRowsUpTo(RunWindow bound, Block out) {
        if (compareWithLast(0, bound) > 0) {
            return;
        }
        int taken = 1;
        for (int beyond = count; taken < beyond; ) {
            int middle = (taken + beyond) >>> 1;
            if (compareWithLast(middle, bound) > 0) {
                beyond = middle;
            } else {
                taken = middle + 1;
            }
        }
        int takenBytes = offsets[taken];
        if (taken == 1) {
            reader.moveRow(out);
        } else {
            out.append(reader.bytes(), reader.position(), takenBytes);
            out.addRows(taken);
            reader.skip(takenBytes);
        }
        count -= taken;
        for (int index = 0; index <= count; index++) {
            offsets[index] = offsets[index + taken] - takenBytes;
        }
        fill();
    }

    private int compareWithLast(int index, RunWindow other) {
        return Row.compareKeys(reader.bytes(), rowAt(index), other.reader.bytes(), other.rowAt(other.count - 1));
    }

    private int rowAt(int index) {
        return reader.position() + offsets[index];
    }

    private void fill() {
        int available = Math.min(windowBytes, reader.buffer(windowBytes));
        byte[] bytes = reader.bytes();
        int start = reader.position();
        for (int end = offsets[count]; end + Row.HEADER_BYTES <= available; ) {
            end += Row.length(bytes, start + end);
            if (end > available && count > 0) {
                break;
            }
            if (++count == offsets.length) {
                offsets = Arrays.copyOf(offsets, count * 2);
            }
            offsets[count] = end;
        }
        if (count == 1) {
            reader.buffer(Row.HEADER_BYTES + Row.keyLength(bytes, start));
        }
    }
}
