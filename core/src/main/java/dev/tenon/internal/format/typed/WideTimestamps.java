package dev.tenon.internal.format.typed;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;

/**
 * The storage of timestamps that have both nanoseconds and the year 9999, as ORC's do. No count of ticks in a long holds
 * them all, so a writer must choose.
 */
public enum WideTimestamps implements DataType.Storage {
    STORAGE;

    public static boolean areOf(DataType type) {
        return type.base() == Base.TIMESTAMP && (type.zone() == Zone.EITHER || type.storage() == STORAGE);
    }
}
