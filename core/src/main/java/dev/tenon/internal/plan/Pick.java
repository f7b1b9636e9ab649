package dev.tenon.internal.plan;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import java.io.Serializable;

/**
 * Where a value is in a pair of rows: the left row's slot if that is present, and else the right row's.
 *
 * @param left a slot, or {@link #NONE}
 * @param right a slot, or {@link #NONE}
 */
public record Pick(int left, int right) implements Serializable {
    public static final int NONE = -1;

    public void read(RowView leftRow, RowView rightRow, Value into) {
        if (left != NONE) {
            leftRow.read(left, into);
            if (right == NONE || into.kind() != Kind.ABSENT) {
                return;
            }
        }
        rightRow.read(right, into);
    }
}
