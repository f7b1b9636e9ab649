package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.Lineage;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The check of {@code --validate}. It finds the earliest row whose key an earlier row has. */
final class UniqueKeys implements PairWriter {
    /** In place of a table's number, for rows that earlier steps made. */
    static final int JOINED_ROWS = -1;

    private final int table;
    private long earliestId = Long.MAX_VALUE;
    private @Nullable RepeatedKey earliest;

    private UniqueKeys(int table) {
        this.table = table;
    }

    static void check(Spool rows, int table, KeyHasher hasher, Workspace workspace) {
        List<UniqueKeys> finders = new ArrayList<>();
        for (int worker = 0; worker < workspace.sizing().workers(); worker++) {
            finders.add(new UniqueKeys(table));
        }
        SelfJoin.run(
                () -> Relay.through(rows.replay(), (lane, worker) -> keysOnly(lane, table)),
                finders,
                hasher,
                workspace);
        RepeatedKey repeated = Collections.min(finders, Comparator.comparingLong(finder -> finder.earliestId)).earliest;
        if (repeated != null) {
            throw repeated;
        }
    }

    /** Drops the slots, except for the lineage of joined rows. */
    private static Lane keysOnly(Lane lane, int table) {
        return new Relay(lane) {
            @Override
            public void accept(Block block) {
                byte[] bytes = block.bytes();
                int kept = 0;
                for (int row = 0, length; row < block.length(); row += length) {
                    length = Row.length(bytes, row);
                    int slot = Row.firstSlot(bytes, row);
                    int keptLength = (table == JOINED_ROWS ? Row.nextSlot(bytes, slot) : slot) - row;
                    System.arraycopy(bytes, row, bytes, kept, keptLength);
                    Row.setLength(bytes, kept, keptLength);
                    kept += keptLength;
                }
                block.setLength(kept);
                next.accept(block);
            }
        };
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        long id = Row.id(left, leftRow);
        if (id != Row.id(right, rightRow) && id < earliestId) {
            earliestId = id;
            earliest = new RepeatedKey(
                    CompositeKey.text(Row.copyKey(left, leftRow)), originOf(right, rightRow), originOf(left, leftRow));
        }
    }

    private RepeatedKey.Origin originOf(byte[] bytes, int row) {
        return table == JOINED_ROWS
                ? new RepeatedKey.Origin(Lineage.originTable(bytes, row), Lineage.originId(bytes, row))
                : new RepeatedKey.Origin(table, Row.id(bytes, row));
    }
}
