package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import org.jspecify.annotations.Nullable;

/** The second stage of a join: chooses a left row's partners among its candidates. One worker uses it. */
interface PartnerChooser {
    /**
     * Adds the pairs that it chooses for a row of the batch, and marks the other candidates.
     *
     * @param earlierPartners what the row got from earlier slices of a key that is too large for memory
     * @return how many partners it has gained
     */
    long choose(LeftBatch batch, int index, long earlierPartners);

    static PartnerChooser of(
            JoinRules rules,
            Slice slice,
            HashTable table,
            CandidateFinder finder,
            ChosenPairs pairs,
            MatchMarker marker) {
        return switch (rules.choice()) {
            case ALL -> new EveryCandidate(finder, pairs);
            // For the last, the table runs backwards.
            case FIRST, LAST -> new FirstCandidate(finder, pairs, marker);
            case NONE -> new NoCandidate(finder, marker);
            case ONCE -> new UnusedCandidate(table, finder, pairs, marker);
            case ONCE_UNPAIRED -> new UnusedCandidate(table, finder, null, marker);
            // A slice does not know how far the others came, so it leaves its rows to the next round.
            case IN_STEP ->
                slice == Slice.WHOLE
                        ? new InStepCandidate(
                                table, marker, requireNonNull(rules.condition()).whole())
                        : (batch, index, earlierPartners) -> 0;
        };
    }

    record EveryCandidate(CandidateFinder finder, ChosenPairs pairs) implements PartnerChooser {
        @Override
        public long choose(LeftBatch batch, int index, long earlierPartners) {
            long partners = 0;
            for (long found = finder.first(batch, index); found != HashTable.NOT_FOUND; found = finder.next(found)) {
                pairs.add(index, found);
                partners++;
            }
            return partners;
        }
    }

    record FirstCandidate(CandidateFinder finder, ChosenPairs pairs, MatchMarker marker) implements PartnerChooser {
        @Override
        public long choose(LeftBatch batch, int index, long earlierPartners) {
            long found = finder.firstAlone(batch, index);
            if (found == HashTable.NOT_FOUND) {
                return 0;
            }
            finder.markOthers(found, marker, Link.PASSED_OVER);
            if (earlierPartners > 0) {
                marker.mark(found, Link.PASSED_OVER);
                return 0;
            }
            pairs.add(index, found);
            return 1;
        }
    }

    /** Left rows must come one at a time and in order. It takes each used row but the first out of its chain. */
    record UnusedCandidate(
            HashTable table,
            CandidateFinder finder,
            @Nullable ChosenPairs pairs,
            MatchMarker marker) implements PartnerChooser {
        @Override
        public long choose(LeftBatch batch, int index, long earlierPartners) {
            long head = finder.first(batch, index);
            if (head == HashTable.NOT_FOUND) {
                return 0;
            }
            finder.markOthers(head, marker, Link.PASSED_OVER);
            if (earlierPartners > 0) {
                marker.mark(head, Link.PASSED_OVER);
                return 0;
            }
            batch.cameFirst[index] = marker.mark(head, Link.MATCHED);
            long found = batch.cameFirst[index] ? head : table.unlinkNext(head);
            if (found == HashTable.NOT_FOUND) {
                return 0;
            }
            marker.mark(found, Link.MATCHED);
            if (pairs != null) {
                pairs.add(index, found);
            }
            return 1;
        }
    }

    /** It makes no pair, and counts one partner for a row that has any candidate. */
    record NoCandidate(CandidateFinder finder, MatchMarker marker) implements PartnerChooser {
        @Override
        public long choose(LeftBatch batch, int index, long earlierPartners) {
            long found = finder.firstAlone(batch, index);
            if (found == HashTable.NOT_FOUND) {
                return 0;
            }
            batch.cameFirst[index] = marker.mark(found, Link.MATCHED);
            finder.markOthers(found, marker, Link.MATCHED);
            return 1 - earlierPartners;
        }
    }
}
