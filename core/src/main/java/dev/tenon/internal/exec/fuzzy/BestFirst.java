package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.data.similar.Ranking;
import dev.tenon.internal.exec.match.LooseStage;
import dev.tenon.internal.exec.match.SortedKeys;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.RowCursor;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.MemoryBudget;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Pairs one to one. Each left row bids for its few best candidates, and the bids of a group are sorted from the best. A row
 * is settled by its first bid for a text that still has a row: it takes that, if it is clear of the others that are left.
 */
final class BestFirst {
    /** So that the review shows whichever is taken. */
    private static final int MOST_BIDS = Review.SHOWN_CANDIDATES;

    /** A bid's key is its group, and then these: its rank from the best, its left row, and which candidate it is for. */
    private static final int ORDER_BYTES = Integer.BYTES + Long.BYTES + 1;

    private final int minScore;
    private final LooseStage.Setting setting;
    private final Spool bids;
    private final List<BufferedLane> writers = new ArrayList<>();

    BestFirst(int minScore, LooseStage.Setting setting) {
        this.minScore = minScore;
        this.setting = setting;
        this.bids = new Spool(setting.workspace());
    }

    /** One for each worker. They take the left rows with their ranked candidates. */
    List<Consumer<Lookup>> collectors() {
        List<Consumer<Lookup>> collectors = new ArrayList<>();
        for (int worker = 0; worker < setting.workers(); worker++) {
            BufferedLane out = new BufferedLane(
                    bids.newLane(), setting.workspace().sizing().extentBytes());
            Block whole = new Block();
            writers.add(out);
            collectors.add(lookup -> {
                whole.clear();
                lookup.appendTo(whole);
                // A row without a good candidate has one bid too, which settles it.
                for (int choice = 0; choice < Math.max(1, bidsOf(lookup)); choice++) {
                    appendBid(lookup, choice, whole, out.block());
                }
                out.flushIfFull();
            });
        }
        return collectors;
    }

    private int bidsOf(Lookup lookup) {
        int count = 0;
        int most = Math.min(MOST_BIDS, lookup.candidates.size());
        while (count < most && lookup.candidates.get(count).hundredths() >= minScore) {
            count++;
        }
        return count;
    }

    private static void appendBid(Lookup lookup, int choice, Block whole, Block out) {
        int rank =
                lookup.candidates.isEmpty() ? 0 : lookup.candidates.get(choice).rank();
        int row = Row.begin(out);
        lookup.group.appendTo(out);
        int at = out.skip(ORDER_BYTES);
        ByteBuffer.wrap(out.bytes(), at, ORDER_BYTES)
                .putInt(~rank)
                .putLong(lookup.id)
                .put((byte) choice);
        Row.endKey(out, row);
        int slot = Row.beginSlot(out);
        out.append(whole.bytes(), 0, whole.length());
        Row.endSlot(out, slot, Kind.TEXT);
        Row.end(out, row, lookup.id);
    }

    void pair(SortedKeys right, Verdicts verdicts) {
        Workspace workspace = setting.workspace();
        writers.forEach(BufferedLane::flush);
        SpillRun sorted = OrderedRun.of(
                ExternalSort.sorted(bids.replayForLastTime(), Long.MAX_VALUE, workspace), setting.workers(), workspace);
        try (MemoryBudget room = workspace.budget().share(workspace.budget().availableBytes())) {
            FreeRows free = new FreeRows(right, room);
            Lookup lookup = new Lookup();
            for (RowCursor bid = new RowCursor(workspace, sorted, /* freesExtents= */ true);
                    bid.hasRow();
                    bid.advance()) {
                int slot = Row.firstSlot(bid.bytes(), 0);
                lookup.read(bid.bytes(), slot + Row.SLOT_HEADER_BYTES);
                free.goTo(lookup.group);
                if (!free.isSettled(lookup.place) && settles(lookup, bid.bytes()[slot - 1], free, verdicts)) {
                    free.settle(lookup.place);
                }
            }
            free.passTheRest();
        }
    }

    private boolean settles(Lookup lookup, int choice, FreeRows free, Verdicts verdicts) {
        boolean isThere = choice < bidsOf(lookup)
                && free.hasRow(lookup.candidates.get(choice).text());
        if (!isThere && choice + 1 < bidsOf(lookup)) {
            return false;
        }
        List<Candidate> open = new ArrayList<>(lookup.candidates);
        open.removeIf(candidate -> !free.hasRow(candidate.text()));
        if (isThere && Ranking.isClear(open, minScore)) {
            verdicts.takeRow(lookup, open.get(0), free.take(open.get(0).text()));
        } else {
            verdicts.takeNothing(lookup);
        }
        return true;
    }
}
