package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Finds rows by key. A slot holds 24 bits of a key's hash and the address of its first row, so a miss reads no row, and
 * a key with a million rows takes one slot. The slots are in shards that each fit a core's cache while they are built.
 */
public final class HashTable {
    /** No row has this address, as pages count from 1. */
    public static final long NOT_FOUND = 0;

    public static final int MAX_PAGES = (1 << 20) - 1;

    static final int ADDRESS_BITS = 40;
    static final long ADDRESS_MASK = (1L << ADDRESS_BITS) - 1;
    static final long TAG_MASK = ~ADDRESS_MASK;

    /** A shard of twice this many slots is 512 KiB. */
    private static final int ROWS_PER_SHARD = 32 << 10;

    /** Most searches of so small a table find nothing, and more empty slots end them sooner. */
    private static final int FEW_ROWS = 8 << 10;

    private static final int CACHE_LINE_BYTES = 64;
    /** How much of a row is fetched ahead at most. Every page has this much to spare at its end. */
    static final int MAX_REACH_BYTES = 3 * CACHE_LINE_BYTES;

    private final List<Page> pages = new ArrayList<>();
    private final byte[][] pageBytes;
    private final long[][] shards;
    /** How many of the pages' shards make one of the table's, as a power of two. */
    private final int shardShift;

    /** How much of a row is fetched ahead: as much as the average one has. */
    private final int reachBytes;

    /** The same for its key. */
    private final int keyReachBytes;

    private final boolean hasChains;

    /** If {@code lastFirst}, each chain runs from the latest row of the input to the earliest. */
    public HashTable(List<PageCollector> collectors, boolean lastFirst, Control control) {
        long rows = 0;
        long rowBytes = 0;
        long keyBytes = 0;
        for (PageCollector collector : collectors) {
            pages.addAll(collector.pages());
        }
        pages.sort((first, second) -> Long.compare(first.piece(), second.piece()));
        pageBytes = new byte[pages.size() + 1][];
        // Loops without branches read the row at NOT_FOUND too, and must find nothing to mark there.
        pageBytes[0] = new byte[MAX_REACH_BYTES + 1];
        Link.raiseMark(pageBytes[0], 0, Link.MATCHED);
        for (int page = 0; page < pages.size(); page++) {
            pageBytes[page + 1] = pages.get(page).bytes;
            rows += pages.get(page).shardStarts[Page.SHARDS];
            rowBytes += pages.get(page).rowsEnd();
            keyBytes += pages.get(page).keyBytes();
        }
        shards = new long[(int) Math.min(Page.SHARDS, Long.highestOneBit(2 * rows / ROWS_PER_SHARD | 1))][];
        shardShift = Integer.numberOfTrailingZeros(Page.SHARDS / shards.length);
        reachBytes = (int) Math.min(MAX_REACH_BYTES, rowBytes / Math.max(1, rows));
        keyReachBytes = (int) Math.min(MAX_REACH_BYTES, Link.BYTES + Row.HEADER_BYTES + keyBytes / Math.max(1, rows));
        int slotsPerRow = rows <= FEW_ROWS ? 4 : 2;
        AtomicInteger nextShard = new AtomicInteger();
        AtomicLong followerRows = new AtomicLong();
        control.inParallel(Math.min(collectors.size(), shards.length), worker -> {
            ShardBuilder builder = new ShardBuilder(this, slotsPerRow, lastFirst);
            for (int shard = nextShard.getAndIncrement(); shard < shards.length; shard = nextShard.getAndIncrement()) {
                control.check();
                shards[shard] = builder.build(shard << shardShift, (shard + 1) << shardShift);
            }
            followerRows.addAndGet(builder.followerRows());
        });
        hasChains = followerRows.get() > 0;
    }

    static int homeOf(long hash, long[] slots) {
        return (int) (((hash >>> ADDRESS_BITS) * slots.length) >>> (Long.SIZE - ADDRESS_BITS));
    }

    /** The next slot, which after the last is the first. It has no branch, which would be compiled as never taken. */
    static int after(int slot, long[] slots) {
        return (slot + 1) & ((slot + 1 - slots.length) >> 31);
    }

    static boolean haveSameTag(long slot, long hash) {
        return ((slot ^ hash) & TAG_MASK) == 0;
    }

    long[] shardOf(long hash) {
        return shards[((int) hash & (Page.SHARDS - 1)) >>> shardShift];
    }

    /** Whether any key has more than one row. */
    public boolean hasChains() {
        return hasChains;
    }

    /** Brings rows into the cache. The caller must keep the result somewhere, or the compiler drops the reads. */
    public int touch(long[] addresses, int count) {
        return touch(addresses, count, reachBytes);
    }

    /** The same for only their keys. */
    int touchKeys(long[] addresses, int count) {
        return touch(addresses, count, keyReachBytes);
    }

    /** The fewer instructions a loop has for each miss, the more misses overlap. */
    private int touch(long[] addresses, int count, int reach) {
        if (reach <= CACHE_LINE_BYTES) {
            return touchTwice(addresses, count, reach);
        }
        int touched = touchThrice(addresses, count, Math.min(reach, 2 * CACHE_LINE_BYTES));
        return reach > 2 * CACHE_LINE_BYTES ? touched + touchTwice(addresses, count, reach) : touched;
    }

    private int touchTwice(long[] addresses, int count, int reach) {
        int touched = 0;
        for (int index = 0; index < count; index++) {
            byte[] page = page(addresses[index]);
            int link = link(addresses[index]);
            touched += page[link] + page[link + reach];
        }
        return touched;
    }

    private int touchThrice(long[] addresses, int count, int reach) {
        int touched = 0;
        for (int index = 0; index < count; index++) {
            byte[] page = page(addresses[index]);
            int link = link(addresses[index]);
            touched += page[link] + page[link + CACHE_LINE_BYTES] + page[link + reach];
        }
        return touched;
    }

    long findAmongEqualTags(long hash, byte[] bytes, int row) {
        long[] slots = shardOf(hash);
        for (int slot = homeOf(hash, slots); slots[slot] != 0; slot = after(slot, slots)) {
            long held = slots[slot];
            if (haveSameTag(held, hash) && Row.haveEqualKeys(bytes, row, page(held), row(held))) {
                return held & ADDRESS_MASK;
            }
        }
        return NOT_FOUND;
    }

    /** Whether a row is the first of its key. */
    public boolean headsChain(long address, KeyHasher hasher) {
        byte[] page = page(address);
        return !hasChains || findAmongEqualTags(hasher.hashKey(page, row(address)), page, row(address)) == address;
    }

    /** The next row with the same key, or {@link #NOT_FOUND}. */
    public long next(long address) {
        return Link.next(page(address), link(address));
    }

    /** Takes the next row out of a chain, and returns it or {@link #NOT_FOUND}. No other thread may be using the table. */
    public long unlinkNext(long address) {
        long next = next(address);
        if (next != NOT_FOUND) {
            Link.setNext(page(address), link(address), next(next));
        }
        return next;
    }

    /** The number of rows in the chain that starts at an address. */
    public long chainLength(long address) {
        long counted = 1;
        long current = address;
        while (Link.followers(page(current), link(current)) == Link.LONGEST_COUNTED_CHAIN) {
            current = next(current);
            counted++;
        }
        return counted + Link.followers(page(current), link(current));
    }

    /** The same, but it stops counting at 65,536 and so takes no time. */
    public int boundedChainLength(long address) {
        return Link.followers(page(address), link(address)) + 1;
    }

    /** In the order of the input. */
    public List<Page> pages() {
        return pages;
    }

    /** Addresses rise in the order of the input. */
    public static long address(int pageIndex, int link) {
        return (long) (pageIndex + 1) << Page.OFFSET_BITS | link;
    }

    public byte[] page(long address) {
        return pageBytes[(int) ((address & ADDRESS_MASK) >>> Page.OFFSET_BITS)];
    }

    public static int link(long address) {
        return (int) address & ((1 << Page.OFFSET_BITS) - 1);
    }

    public static int row(long address) {
        return link(address) + Link.BYTES;
    }
}
