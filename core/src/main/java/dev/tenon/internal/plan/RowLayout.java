package dev.tenon.internal.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the scan of a table keeps of each row.
 *
 * @param filter drops rows before the join; it sees the row as its left side
 */
public record RowLayout(
        List<Slot.KeyPart> key,
        boolean nullsEqual,
        List<Slot> slots,
        @Nullable Condition filter) implements Serializable {}
