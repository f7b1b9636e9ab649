package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.exec.join.BloomFilter;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the mappers of a shuffle send rows. Partition n goes to reducer n modulo their number. After the home
 * partitions, each reducer has one for spread left rows and then one for spread right rows.
 *
 * @param homes the number of partitions that keys are hashed to: a multiple of the reducers
 * @param filter a filter that one side's rows must pass
 */
public record Routing(int reducers, int homes, @Nullable Filter filter, List<HotKey> hotKeys) implements Serializable {
    /** The path of a {@link BloomFilter}, and whether it is the left rows that it tests. */
    public record Filter(String path, boolean testsLeft) implements Serializable {}

    /** A key whose rows on one side are spread over {@code ways} reducers, each of which gets all of the other side's. */
    public record HotKey(long hash, boolean spreadsLeft, int ways) implements Serializable {}

    int partitions() {
        return homes + 2 * reducers;
    }

    int homeOf(long hash) {
        return KeyHasher.partOf(hash, 0, homes);
    }

    /** Way 0 is the key's home. */
    int partitionOf(HotKey key, int way) {
        int home = homeOf(key.hash);
        return way == 0 ? home : homes + (key.spreadsLeft ? 0 : reducers) + (home + way) % reducers;
    }

    boolean isHome(int partition) {
        return partition < homes;
    }

    boolean holdsSpreadLeftRows(int partition) {
        return partition / reducers == homes / reducers;
    }
}
