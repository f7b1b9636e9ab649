package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs a mapper's rows into blocks by partition. A shuffle's cost is for each record, so a record is a whole block. */
final class Router {
    /** Home must learn that a spread key is on this side, and whether it repeats there. */
    private static final int ROWS_KEPT_AT_HOME = 2;

    private final Task task;
    private final Routing routing;
    private final boolean isLeft;
    private final KeyHasher hasher;
    private final @Nullable BloomFilter filter;
    private final PartitionBlocks blocks;
    private final Block bypassed = new Block();
    /** Open addressing by hash. */
    private final @Nullable Hot[] hotKeys;

    private static final class Hot {
        final Routing.HotKey key;

        @Nullable
        HotKeyRows rows;

        Hot(Routing.HotKey key) {
            this.key = key;
        }
    }

    Router(Task task, Routing routing, TaskInput input, Mapping.Emitter emitter) {
        this.task = task;
        this.routing = routing;
        this.isLeft = input.isLeft();
        this.hasher = task.spec().plan().hasher();
        Routing.Filter shared = routing.filter();
        this.filter = shared != null && shared.testsLeft() == isLeft ? task.readFilter(shared.path()) : null;
        int used = routing.hotKeys().isEmpty() ? routing.homes() : routing.partitions();
        this.blocks = new PartitionBlocks(task, routing.partitions(), used, emitter);
        this.hotKeys = new Hot[Integer.highestOneBit(routing.hotKeys().size() * 16 + 1)];
        for (Routing.HotKey key : routing.hotKeys()) {
            hotKeys[slotOf(key.hash())] = new Hot(key);
        }
    }

    void route(Feed rows) {
        route(rows, null);
    }

    /** Rows that can match nothing go to {@code bypass}, if there is one. */
    void route(Feed rows, @Nullable Lane bypass) {
        rows.drain(List.<Lane>of(block -> {
            routeBlock(block.bytes(), block.length(), bypass != null);
            if (bypass != null && bypassed.rows() > 0) {
                bypass.begin();
                bypass.accept(bypassed);
                bypass.end();
                bypassed.clear();
            }
        }));
        blocks.finish();
    }

    private void routeBlock(byte[] bytes, int length, boolean bypasses) {
        for (int row = 0; row < length; row += Row.length(bytes, row)) {
            boolean isBlank = Row.hasBlankKey(bytes, row);
            long hash = hasher.hashToDivide(bytes, row);
            Hot hot = isBlank ? null : hotKeys[slotOf(hash)];
            if (bypasses && (isBlank || (filter != null && !filter.mayHold(hash)))) {
                bypassed.appendRow(bytes, row);
            } else if (hot == null) {
                blocks.add(routing.homeOf(hash), bytes, row);
            } else {
                routeHot(hot, bytes, row);
            }
        }
    }

    private int slotOf(long hash) {
        int slot = (int) hash & (hotKeys.length - 1);
        for (Hot held = hotKeys[slot]; held != null && held.key.hash() != hash; held = hotKeys[slot]) {
            slot = (slot + 1) & (hotKeys.length - 1);
        }
        return slot;
    }

    private void routeHot(Hot hot, byte[] bytes, int row) {
        if (hot.rows == null) {
            hot.rows = new HotKeyRows(bytes, row);
            task.result().hotKeys.add(hot.rows);
        }
        HotKeyRows counted = hot.rows;
        // Another key may have the same hash.
        boolean isCounted = counted.isKeyOf(bytes, row);
        int way = 0;
        if (hot.key.spreadsLeft() != isLeft) {
            for (int other = 1; other < hot.key.ways(); other++) {
                blocks.add(routing.partitionOf(hot.key, other), bytes, row);
            }
        } else if (isCounted && counted.rows() >= ROWS_KEPT_AT_HOME) {
            // By the id, so that a second attempt sends each row where the first did.
            way = KeyHasher.partOf(Row.id(bytes, row), 1, hot.key.ways());
        }
        blocks.add(routing.partitionOf(hot.key, way), bytes, row);
        if (isCounted && isLeft) {
            counted.countLeft();
        } else if (isCounted) {
            counted.countRight(way);
        }
    }
}
