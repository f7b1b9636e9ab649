package dev.tenon.internal.accounting.keys;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.expression.Expression;
import java.util.Arrays;
import java.util.List;

/** A bounded sample of a table's rows. */
final class RowSample {
    /** Two such samples and their tallies fit the smallest memory. The limits are fixed, so that the answer is too. */
    private static final int MOST_BYTES = 6 << 20;

    private static final int MOST_CELLS = 500_000;
    private static final int MOST_ROWS = 60_000;

    final String name;
    final TableRows.Sampled read;
    private final int width;
    private final Block bytes = new Block();
    private int[] slots = new int[0];
    private int rows;

    RowSample(String name, int table, List<Expression> columns, TableRows source) {
        this.name = name;
        this.width = columns.size();
        this.read = source.sample(table, columns, this::add);
    }

    private void add(Block block) {
        int row = bytes.length();
        bytes.append(block.bytes(), 0, block.length());
        int cells = (rows + block.rows()) * width;
        if (cells > slots.length) {
            slots = Arrays.copyOf(slots, cells + cells / 2);
        }
        for (; row < bytes.length(); row += Row.length(bytes.bytes(), row), rows++) {
            int slot = Row.firstSlot(bytes.bytes(), row);
            for (int column = 0; column < width; column++) {
                slots[rows * width + column] = slot;
                slot = Row.nextSlot(bytes.bytes(), slot);
            }
        }
        if (bytes.length() > MOST_BYTES || cells > MOST_CELLS || rows > MOST_ROWS) {
            throw new StopEarly();
        }
    }

    int rows() {
        return rows;
    }

    boolean isWhole() {
        return read.share() == 1;
    }

    /** A pipe that did not end is taken to be much longer. */
    double share() {
        return Double.isNaN(read.share()) ? 0.1 : read.share();
    }

    Value read(int row, int column, Value into) {
        into.setSlot(bytes.bytes(), slots[row * width + column]);
        return into;
    }
}
