package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Row;
import java.util.List;

/** Fills the slots of one shard after another, for one worker. */
final class ShardBuilder {
    /** A tag chooses among no more homes than this, and a shard with more rows is one hot key. */
    private static final int MAX_SLOTS = 1 << 25;

    private static final int BATCH_ROWS = 64;

    private final HashTable table;
    private final int slotsPerRow;
    private final boolean lastFirst;
    /** Pairs of a row and the row in its slot that has the same tag, whose keys are still to be compared. */
    private final long[] newRows = new long[BATCH_ROWS];

    private final long[] heldRows = new long[BATCH_ROWS];
    private int waiting;
    private long[] slots = new long[0];
    private long followerRows;

    @SuppressWarnings("UnusedVariable") // Keeps the reads that warm the cache from being optimised away.
    private int touched;

    ShardBuilder(HashTable table, int slotsPerRow, boolean lastFirst) {
        this.table = table;
        this.slotsPerRow = slotsPerRow;
        this.lastFirst = lastFirst;
    }

    /** Each row goes to the head of its chain, so they are taken in the opposite of the wanted order. */
    long[] build(int firstShard, int endShard) {
        List<Page> pages = table.pages();
        long rows = 0;
        for (Page page : pages) {
            rows += page.shardStarts[endShard] - page.shardStarts[firstShard];
        }
        slots = new long[(int) Math.min(MAX_SLOTS, slotsPerRow * rows + 1)];
        // A page has only a few entries for a shard, so each is a miss, and here they overlap.
        for (int index = 0; index < pages.size(); index++) {
            Page page = pages.get(index);
            int from = page.shardStarts[firstShard];
            int to = page.shardStarts[endShard];
            touched += (int) (page.indexEntry(from) + page.indexEntry((from + to) >>> 1) + page.indexEntry(to));
        }
        for (int turn = 0; turn < pages.size(); turn++) {
            int index = lastFirst ? turn : pages.size() - 1 - turn;
            Page page = pages.get(index);
            insertAll(page, HashTable.address(index, 0), page.shardStarts[firstShard], page.shardStarts[endShard]);
        }
        insertWaiting();
        return slots;
    }

    /** How many rows had the key of another. */
    long followerRows() {
        return followerRows;
    }

    /**
     * A row with a new tag takes its slot without being read. The others wait, in order, until their rows can be fetched
     * together; every later row of their keys has the same tag, and so waits behind them.
     */
    private void insertAll(Page page, long pageAddress, int from, int to) {
        for (int place = from; place < to; place++) {
            long entry = page.indexEntry(lastFirst ? place : from + to - 1 - place) | pageAddress;
            int slot = HashTable.homeOf(entry, slots);
            while (slots[slot] != 0 && !HashTable.haveSameTag(slots[slot], entry)) {
                slot = HashTable.after(slot, slots);
            }
            if (slots[slot] == 0) {
                slots[slot] = entry;
            } else {
                newRows[waiting] = entry;
                heldRows[waiting++] = slots[slot];
                if (waiting == BATCH_ROWS) {
                    insertWaiting();
                }
            }
        }
    }

    private void insertWaiting() {
        touched += table.touchKeys(newRows, waiting) + table.touchKeys(heldRows, waiting);
        for (int index = 0; index < waiting; index++) {
            insertComparingKeys(newRows[index]);
        }
        waiting = 0;
    }

    private void insertComparingKeys(long entry) {
        byte[] page = table.page(entry);
        int slot = HashTable.homeOf(entry, slots);
        for (long held = slots[slot]; held != 0; held = slots[slot]) {
            if (HashTable.haveSameTag(held, entry)
                    && Row.haveEqualKeys(table.page(held), HashTable.row(held), page, HashTable.row(entry))) {
                int followers = Link.followers(table.page(held), HashTable.link(held)) + 1;
                Link.set(page, HashTable.link(entry), held & HashTable.ADDRESS_MASK, followers);
                followerRows++;
                break;
            }
            slot = HashTable.after(slot, slots);
        }
        slots[slot] = entry;
    }
}
