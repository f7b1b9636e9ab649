package dev.tenon.internal.exec.join;

import dev.tenon.internal.accounting.report.NullTexts;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.HotCounts;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.exec.table.MarkSnapshot;
import dev.tenon.internal.plan.Counting;

/**
 * Marks a table's rows as matched, for one worker. Whoever marks a row first counts it, and the key that multiplies rows
 * most is noted on the way, so that the counts need no pass over the table.
 */
final class MatchMarker implements MarkSnapshot.Receiver {
    private static final int BATCHES_PER_COUNTED = 16;

    private final HashTable table;
    private final StepTally tally;
    private final Counting counting;
    private final int longestNullKeyBytes;
    private final HotCounts hotCounts = new HotCounts();

    /** Marks cost far less in a loop of their own than between the writes of output, so they wait here. */
    private final long[] waiting = new long[BatchFinder.BATCH_ROWS];

    private int waitingCount;

    /** Left rows are counted in one batch of so many. */
    private int countingStride = 1;

    private int batchesToSkip;

    /** Of the keys that repeat on both sides, the one with the most pairs so far. */
    private long heaviestHead = HashTable.NOT_FOUND;

    private long mostPairs;

    MatchMarker(HashTable table, JoinRules rules, StepTally tally) {
        this.table = table;
        this.counting = rules.counting();
        this.tally = tally;
        // Any part of a composite key may spell null.
        this.longestNullKeyBytes = rules.keyParts() > 1 ? Integer.MAX_VALUE : NullTexts.LONGEST_BYTES;
    }

    /**
     * A left row has matched every row of the chain that starts at {@code head}. Call {@link #markWaiting} after each
     * batch. It has no branch on the mark, which would often be mispredicted.
     */
    void noteChain(long head, int mark, long next) {
        waiting[waitingCount] = head;
        // It stays if its left rows are being counted, or else if it is unmatched.
        waitingCount += batchesToSkip == 0 && countsLeftRows(next) ? 1 : (mark - 1) >>> 31;
    }

    private boolean countsLeftRows(long next) {
        return counting == Counting.PROFILE || (next != HashTable.NOT_FOUND && counting == Counting.HINTS);
    }

    void markWaiting() {
        for (int index = 0; index < waitingCount; index++) {
            markChain(waiting[index], 1);
        }
        waitingCount = 0;
        if (countingStride == 1
                && counting == Counting.HINTS
                && hotCounts.get(heaviestHead) > StepTally.DOMINANT_KEY_ROWS) {
            countingStride = BATCHES_PER_COUNTED;
        }
        batchesToSkip = batchesToSkip == 0 ? countingStride - 1 : batchesToSkip - 1;
    }

    @Override
    public void markChain(long head, int leftRows) {
        byte[] page = table.page(head);
        int link = HashTable.link(head);
        long next = Link.next(page, link);
        boolean isFirst = Link.claim(page, link, 1);
        if (isFirst) {
            countMatched(page, head, 1 + markFollowers(next));
        }
        int moreRows = isFirst ? leftRows - 1 : leftRows;
        if (moreRows > 0 && countsLeftRows(next)) {
            countLeftRows(head, page, moreRows);
        }
    }

    private void countMatched(byte[] page, long address, long rows) {
        tally.addRightMatched(rows);
        if (Row.keyLength(page, HashTable.row(address)) <= longestNullKeyBytes) {
            tally.nullTexts().offerMatched(page, HashTable.row(address));
        }
    }

    /** Returns how many were unmatched. Only the worker that claimed the head comes here. */
    private long markFollowers(long first) {
        long marked = 0;
        for (long address = first; address != HashTable.NOT_FOUND; address = table.next(address)) {
            byte[] page = table.page(address);
            if (Link.mark(page, HashTable.link(address)) == Link.UNMATCHED) {
                Link.setMark(page, HashTable.link(address), Link.MATCHED);
                marked++;
            }
        }
        return marked;
    }

    private void countLeftRows(long head, byte[] page, int moreRows) {
        int counted = Link.mark(page, HashTable.link(head));
        int rightRows = table.boundedChainLength(head);
        if (counted < Link.MOST_COUNTED) {
            Link.setMark(page, HashTable.link(head), Math.min(counted + moreRows, Link.MOST_COUNTED));
        }
        long leftRows = (long) counted + moreRows;
        if (leftRows > Link.MOST_COUNTED) {
            leftRows = Link.MOST_COUNTED + hotCounts.add(head, (leftRows - Link.MOST_COUNTED) * countingStride);
        }
        if (rightRows > 1) {
            weigh(head, leftRows * rightRows);
            if (counted == 1) {
                tally.nullTexts().offerManyToMany(page, HashTable.row(head));
            }
        }
    }

    private void weigh(long head, long pairs) {
        if (pairs > mostPairs) {
            mostPairs = pairs;
            heaviestHead = head;
        }
    }

    @Override
    public void markRow(long address) {
        byte[] page = table.page(address);
        if (Link.claim(page, HashTable.link(address), Link.MATCHED)) {
            countMatched(page, address, 1);
        }
    }

    @Override
    public HotCounts hotCounts() {
        return hotCounts;
    }

    /** Takes over what another worker has noted. */
    void add(MatchMarker other) {
        hotCounts.add(other.hotCounts);
        weigh(other.heaviestHead, other.mostPairs);
    }

    /** How many left rows came to a key, once every worker's notes are added. */
    long leftRowsOf(long head) {
        return Link.mark(table.page(head), HashTable.link(head)) + hotCounts.get(head);
    }

    /** The head of the key with the most pairs among those that repeat on both sides, or {@link HashTable#NOT_FOUND}. */
    long heaviestManyToMany() {
        for (long head : hotCounts.addresses()) {
            int rightRows = table.boundedChainLength(head);
            weigh(head, rightRows > 1 ? leftRowsOf(head) * rightRows : 0);
        }
        return heaviestHead;
    }
}
