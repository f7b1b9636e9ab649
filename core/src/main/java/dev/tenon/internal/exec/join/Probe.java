package dev.tenon.internal.exec.join;

import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.table.BatchFinder;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Step;
import org.jspecify.annotations.Nullable;

/** One worker's way through a hash table: left rows go in, and each is paired, counted and sent on. */
final class Probe implements Lane {
    private final HashTable table;
    private final JoinWorker joiner;
    private final KeyHasher hasher;
    private final StepTally tally;
    private final PairWriter writer;
    private final BufferedLane pairs;
    private final @Nullable BufferedLane unmatchedLeft;
    private final @Nullable MatchMarker marker;
    private final @Nullable PassingRows passing;
    private final Slice slice;

    private final boolean writesPairs;
    private final boolean writesEveryPair;
    private final boolean writesMatchedLeft;
    private final boolean writesUnmatchedLeft;
    private final boolean countsRows;
    private final boolean readsIds;

    private final BatchFinder finder;
    private final int[] rowStarts = new int[BatchFinder.BATCH_ROWS + 1];
    private final int[] unmatchedStarts = new int[BatchFinder.BATCH_ROWS];
    private int unmatchedCount;

    /** Which part of the right side the table holds. A left row is unmatched only after the last. */
    enum Slice {
        WHOLE,
        NOT_LAST,
        LAST
    }

    Probe(
            HashTable table,
            JoinRules rules,
            JoinWorker joiner,
            Slice slice,
            @Nullable MatchMarker marker,
            @Nullable PassingRows passing) {
        this.table = table;
        this.finder = new BatchFinder(table);
        this.joiner = joiner;
        this.hasher = rules.hasher();
        this.tally = joiner.tally();
        this.writer = joiner.writer();
        this.pairs = new BufferedLane(joiner.cap().guarding(joiner.pairs()), joiner.blockBytes());
        Lane unmatchedLane = joiner.unmatchedLeft();
        this.unmatchedLeft = unmatchedLane == null ? null : new BufferedLane(unmatchedLane, joiner.blockBytes());
        this.marker = marker;
        this.passing = passing;
        this.slice = slice;
        this.writesPairs = Step.writesPairs(rules.kind());
        this.writesEveryPair = writesPairs && rules.multiple() == Multiple.ALL;
        this.writesMatchedLeft = rules.kind() == JoinKind.SEMI;
        this.writesUnmatchedLeft = Step.writesUnmatchedLeft(rules.kind());
        this.countsRows = rules.counting() != Counting.NOTHING;
        this.readsIds = !rules.writesLines() || joiner.tagsLines();
    }

    @Override
    public void begin() {
        pairs.begin();
        if (unmatchedLeft != null) {
            unmatchedLeft.begin();
        }
    }

    @Override
    public void accept(Block block) {
        for (int position = 0; position < block.length(); ) {
            int count = hashBatch(block.bytes(), position, block.length());
            finder.search(count);
            try {
                joinBatch(block.bytes(), count);
            } finally {
                // A LIMIT may end the batch, and the rows that were written must still count.
                countBatch(block.bytes());
            }
            position = rowStarts[count];
        }
    }

    @Override
    public boolean readsIds() {
        return readsIds;
    }

    @Override
    public void end() {
        pairs.end();
        if (unmatchedLeft != null) {
            unmatchedLeft.end();
        }
    }

    /** Returns the number of rows in the batch, and leaves where they start, and where the last ends, in rowStarts. */
    private int hashBatch(byte[] rows, int from, int to) {
        int count = 0;
        int row = from;
        for (; count < BatchFinder.BATCH_ROWS && row < to; row += Row.length(rows, row)) {
            rowStarts[count] = row;
            finder.setHash(count++, hasher.hashKey(rows, row));
        }
        rowStarts[count] = row;
        return count;
    }

    private void joinBatch(byte[] rows, int count) {
        if (passing != null && passing.looksAhead()) {
            for (int index = 0; index < count; index++) {
                passing.expect(index, rows, rowStarts[index], headOf(rows, rowStarts[index], index));
            }
            passing.searchAhead(count);
        }
        for (int index = 0; index < count; index++) {
            joinRow(rows, rowStarts[index], index);
        }
    }

    private void countBatch(byte[] rows) {
        if (marker != null) {
            marker.markWaiting();
        }
        if (countsRows) {
            tally.leftUnmatched(rows, unmatchedStarts, unmatchedCount);
        }
        unmatchedCount = 0;
    }

    private long headOf(byte[] rows, int row, int index) {
        return Row.hasBlankKey(rows, row) ? HashTable.NOT_FOUND : finder.find(index, rows, row);
    }

    private void joinRow(byte[] rows, int row, int index) {
        long head = headOf(rows, row, index);
        long partners = 0;
        if (head != HashTable.NOT_FOUND) {
            partners =
                    passing == null ? pairWithChain(rows, row, head) : pairWithPassing(rows, row, index, head, passing);
        }
        if (Row.matchedEarlier(rows, row)) {
            return;
        }
        if (partners > 0) {
            matched(rows, row, partners);
        } else if (slice != Slice.NOT_LAST) {
            unmatched(rows, row);
        }
    }

    private long pairWithChain(byte[] rows, int row, long head) {
        byte[] page = table.page(head);
        int link = HashTable.link(head);
        long next = Link.next(page, link);
        if (marker != null) {
            marker.noteChain(head, Link.mark(page, link), next);
        }
        if (writesEveryPair) {
            PairWriter.Standing standing = standingOf(next);
            write(rows, row, page, link + Link.BYTES, standing);
            return next == 0 ? 1 : 1 + pairWithFollowers(rows, row, next);
        }
        if (writesPairs && !Row.matchedEarlier(rows, row)) {
            write(rows, row, page, link + Link.BYTES, PairWriter.Standing.ONLY_MATCH);
        }
        return table.boundedChainLength(head);
    }

    private PairWriter.Standing standingOf(long next) {
        return writesEveryPair && (next != 0 || slice != Slice.WHOLE)
                ? PairWriter.Standing.ONE_OF_MANY
                : PairWriter.Standing.ONLY_MATCH;
    }

    private long pairWithFollowers(byte[] rows, int row, long first) {
        long count = 0;
        for (long address = first; address != 0; count++) {
            byte[] page = table.page(address);
            write(rows, row, page, HashTable.row(address), PairWriter.Standing.ONE_OF_MANY);
            address = Link.next(page, HashTable.link(address));
        }
        return count;
    }

    private long pairWithPassing(byte[] rows, int row, int index, long head, PassingRows matches) {
        PairWriter.Standing standing = standingOf(table.next(head));
        long partners = 0;
        matches.start(index, rows, row, head);
        for (long address = matches.next(); address != HashTable.NOT_FOUND; address = matches.next()) {
            if (marker != null) {
                marker.markRow(address);
            }
            if (writesEveryPair || (writesPairs && partners == 0 && !Row.matchedEarlier(rows, row))) {
                write(rows, row, table.page(address), HashTable.row(address), standing);
            }
            partners++;
        }
        return partners;
    }

    private void matched(byte[] rows, int row, long partners) {
        if (countsRows) {
            tally.leftMatched(partners);
        }
        if (slice == Slice.NOT_LAST) {
            Row.setMatchedEarlier(rows, row);
        }
        OriginCounter origins = joiner.origins();
        if (origins != null) {
            origins.matchedAtLastStep(rows, row);
        }
        if (writesMatchedLeft) {
            write(rows, row, rows, PairWriter.NO_ROW, PairWriter.Standing.ONLY_MATCH);
        }
    }

    private void unmatched(byte[] rows, int row) {
        unmatchedStarts[unmatchedCount++] = row;
        if (writesUnmatchedLeft) {
            write(rows, row, rows, PairWriter.NO_ROW, PairWriter.Standing.UNMATCHED);
        }
        if (unmatchedLeft != null) {
            unmatchedLeft.addRow(rows, row);
        }
    }

    private void write(byte[] rows, int row, byte[] page, int rightRow, PairWriter.Standing standing) {
        Block out = pairs.block();
        int start = out.length();
        if (joiner.tagsLines()) {
            Row.begin(out);
        }
        writer.append(rows, row, page, rightRow, standing, out);
        if (joiner.tagsLines()) {
            Row.endTag(out, start, Row.id(rows, row));
        }
        pairs.flushIfFull();
    }
}
