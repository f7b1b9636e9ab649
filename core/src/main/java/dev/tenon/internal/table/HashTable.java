package dev.tenon.internal.table;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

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
    /** A tag chooses among no more homes than this, and a shard with more rows is one hot key. */
    private static final int MAX_SHARD_SLOTS = 1 << 25;

    private static final int CACHE_LINE_BYTES = 64;

    private final List<Page> pages = new ArrayList<>();
    private final byte[][] pageBytes;
    private final long[][] shards;
    /** How many of the pages' shards make one of the table's, as a power of two. */
    private final int shardShift;

 private boolean hasChains;

    /** If {@code lastFirst}, each chain runs from the latest row of the input to the earliest. */
    public HashTable(List<PageCollector> collectors, boolean lastFirst, Control control) {
        long rows = 0;
        for (PageCollector collector : collectors) {
            pages.addAll(collector.pages());
        }
        pages.sort((first, second) -> Long.compare(first.piece(), second.piece()));
        pageBytes = new byte[pages.size() + 1][];
        pageBytes[0] = new byte[2 * CACHE_LINE_BYTES];
        for (int page = 0; page < pages.size(); page++) {
            pageBytes[page + 1] = pages.get(page).bytes;
            rows += pages.get(page).shardStarts[Page.SHARDS];
        }
        shards = new long[(int) Math.min(Page.SHARDS, Long.highestOneBit(2 * rows / ROWS_PER_SHARD | 1))][];
        shardShift = Integer.numberOfTrailingZeros(Page.SHARDS / shards.length);
        AtomicInteger nextShard = new AtomicInteger();
        control.inParallel(Math.min(collectors.size(), shards.length), worker -> {
            for (int shard = nextShard.getAndIncrement(); shard < shards.length; shard = nextShard.getAndIncrement()) {
                control.check();
                shards[shard] = buildShard(shard << shardShift, (shard + 1) << shardShift, lastFirst);
            }
        });
    }

    /** Each row goes to the head of its chain, so they are taken in the opposite of the wanted order. */
    private long[] buildShard(int firstShard, int endShard, boolean lastFirst) {
        long rows = 0;
        for (Page page : pages) {
            rows += page.shardStarts[endShard] - page.shardStarts[firstShard];
        }
        long[] slots = new long[(int) Math.min(MAX_SHARD_SLOTS, 2 * rows + 1)];
        for (int turn = 0; turn < pages.size(); turn++) {
            insertPage(slots, lastFirst ? turn : pages.size() - 1 - turn, firstShard, endShard, lastFirst);
        }
        return slots;
    }

    private void insertPage(long[] slots, int index, int firstShard, int endShard, boolean forwards) {
        Page page = pages.get(index);
        int from = page.shardStarts[firstShard];
        int to = page.shardStarts[endShard];
        for (int place = from; place < to; place++) {
            insert(slots, page.indexEntry(forwards ? place : from + to - 1 - place) | address(index, 0));
        }
    }

    private void insert(long[] slots, long entry) {
        int slot = homeOf(entry, slots);
        for (long held = slots[slot]; held != 0; held = slots[slot]) {
            if (((held ^ entry) & TAG_MASK) == 0 && Row.haveEqualKeys(page(held), row(held), page(entry), row(entry))) {
                Link.set(page(entry), link(entry), held & ADDRESS_MASK, Link.followers(page(held), link(held)) + 1);
                if (!hasChains) {
                    hasChains = true;
                }
                break;
            }
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        slots[slot] = entry;
    }

    private static int homeOf(long hash, long[] slots) {
        return (int) (((hash >>> ADDRESS_BITS) * slots.length) >>> (Long.SIZE - ADDRESS_BITS));
    }

    private long[] shardOf(long hash) {
        return shards[((int) hash & (Page.SHARDS - 1)) >>> shardShift];
    }

    /**
     * Finds for each hash the first row with the same tag, and brings that row into the cache. Each stage is a loop of
     * its own, so that the cache misses of the whole batch overlap.
     *
     * @return a number that the caller must keep somewhere, or the compiler drops the reads that warm the cache
     */
    public int findCandidates(long[] hashes, int count, long[] candidates) {
        for (int index = 0; index < count; index++) {
            long[] slots = shardOf(hashes[index]);
            candidates[index] = slots[homeOf(hashes[index], slots)];
        }
        for (int index = 0; index < count; index++) {
            long held = candidates[index];
            if (held != 0 && ((held ^ hashes[index]) & TAG_MASK) != 0) {
                held = firstWithTag(hashes[index]);
            }
            candidates[index] = held & ADDRESS_MASK;
        }
        return touch(candidates, count) + (hasChains ? touchSecondRows(candidates, count) : 0);
    }

    private int touch(long[] addresses, int count) {
        int touched = 0;
        for (int index = 0; index < count; index++) {
            byte[] page = page(addresses[index]);
            int link = link(addresses[index]);
            touched += page[link] + page[link + CACHE_LINE_BYTES];
        }
        return touched;
    }

    private int touchSecondRows(long[] heads, int count) {
        int touched = 0;
        for (int index = 0; index < count; index++) {
            long second = Link.next(page(heads[index]), link(heads[index]));
            touched += page(second)[link(second)] + page(second)[link(second) + CACHE_LINE_BYTES];
        }
        return touched;
    }

    private long firstWithTag(long hash) {
        long[] slots = shardOf(hash);
        int slot = homeOf(hash, slots);
        long held;
        do {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
            held = slots[slot];
        } while (held != 0 && ((held ^ hash) & TAG_MASK) != 0);
        return held;
    }

    /** The address of the first row whose key is that of the given row, or {@link #NOT_FOUND}. */
    public long confirm(long candidate, long hash, byte[] bytes, int row) {
        if (candidate == NOT_FOUND || Row.haveEqualKeys(bytes, row, page(candidate), row(candidate))) {
            return candidate;
        }
        return findAmongEqualTags(hash, bytes, row);
    }

    private long findAmongEqualTags(long hash, byte[] bytes, int row) {
        long[] slots = shardOf(hash);
        for (int slot = homeOf(hash, slots); slots[slot] != 0; slot = slot + 1 == slots.length ? 0 : slot + 1) {
            long held = slots[slot];
            if (((held ^ hash) & TAG_MASK) == 0 && Row.haveEqualKeys(bytes, row, page(held), row(held))) {
                return held & ADDRESS_MASK;
            }
        }
        return NOT_FOUND;
    }

    /** The number of rows in the chain that starts at an address. */
    public long chainLength(long address) {
        long counted = 1;
        long current = address;
        while (Link.followers(page(current), link(current)) == Link.LONGEST_COUNTED_CHAIN) {
            current = Link.next(page(current), link(current));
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
