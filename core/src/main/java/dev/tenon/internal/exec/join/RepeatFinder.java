package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.InputRow;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the earliest row whose key another row has, in any amount of memory, by joining some rows to themselves. */
final class RepeatFinder implements PairWriter {
    private long earliestId = Long.MAX_VALUE;
    private @Nullable Repeat earliest;

    /** Two rows with one key, in the order of the input. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Repeat(byte[] key, InputRow first, InputRow second) {}

    private RepeatFinder() {}

    /** Ends a row to be searched, whose key has been appended. */
    static void endRow(Block block, int row, long id, InputRow origin) {
        Row.endKey(block, row);
        int slot = Row.beginSlot(block);
        origin.appendTo(block);
        Row.endSlot(block, slot, Kind.TEXT);
        Row.end(block, row, id);
    }

    /** The feed is asked for twice. */
    static @Nullable Repeat find(Supplier<Feed> rows, KeyHasher hasher, Workspace workspace) {
        List<RepeatFinder> finders = new ArrayList<>();
        List<JoinWorker> workers = new ArrayList<>();
        for (int number = 0; number < workspace.sizing().workers(); number++) {
            finders.add(new RepeatFinder());
            workers.add(JoinWorker.forCheck(number, finders.get(number), RowOrigins.UNNEEDED, block -> {}, 1));
        }
        new GraceHashJoin(JoinRules.forCheck(Choice.FIRST, null, hasher, new Demand()), workspace, workers, 0)
                .run(rows.get(), rows.get());
        return Collections.min(finders, Comparator.comparingLong(finder -> finder.earliestId)).earliest;
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Block out) {
        long id = Row.id(left, leftRow);
        if (id != Row.id(right, rightRow) && id < earliestId) {
            InputRow one = originOf(right, rightRow);
            InputRow other = originOf(left, leftRow);
            // After a shuffle, joined rows are in no order.
            boolean inOrder = one.table() != other.table() || one.id() <= other.id();
            earliestId = id;
            earliest = new Repeat(Row.copyKey(left, leftRow), inOrder ? one : other, inOrder ? other : one);
        }
    }

    private static InputRow originOf(byte[] bytes, int row) {
        return InputRow.at(bytes, Row.firstSlot(bytes, row) + Row.SLOT_HEADER_BYTES);
    }
}
