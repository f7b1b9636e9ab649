package dev.tenon.internal.exec.join;

import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.exec.range.RangeIndex;
import dev.tenon.internal.exec.table.Page;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.RangeCondition;
import org.jspecify.annotations.Nullable;

/**
 * What a hash join does with the rows that it finds.
 *
 * @param ordered whether a join that spills restores the order of its output
 * @param writesLines whether the output is text, which has no ids to be merged by
 */
record JoinRules(
        JoinKind kind,
        Multiple multiple,
        @Nullable Condition condition,
        int keyParts,
        KeyHasher hasher,
        Counting counting,
        boolean ordered,
        boolean writesLines) {
    /** Pairs each left row with the first right row of its key, in no order, and counts nothing. */
    static JoinRules forCheck(KeyHasher hasher) {
        return new JoinRules(
                JoinKind.INNER,
                Multiple.FIRST,
                null,
                /* keyParts= */ 1,
                hasher,
                Counting.NOTHING,
                /* ordered= */ false,
                /* writesLines= */ false);
    }

    /** What a block of right rows costs once it is in a table, and in the index that the condition needs. */
    long costOf(Block block) {
        long indexBytesPerRow = condition instanceof RangeCondition range ? RangeIndex.bytesPerRow(range) : 0;
        return Page.costOf(block.length(), block.rows()) + block.rows() * indexBytesPerRow;
    }
}
