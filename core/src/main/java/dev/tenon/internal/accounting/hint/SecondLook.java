package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.accounting.report.FrequentKeys;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.accounting.report.RankSearch;
import dev.tenon.internal.accounting.report.StepTally;
import java.util.List;

/**
 * Finds near misses that the right table's sample is unlikely to hold, by reading that table again: those of all
 * unmatched keys if they are few, and else those of the keys that many rows have.
 */
final class SecondLook {
    /** Unmatched keys are few if the right's sample can hold the near misses of less than this many. */
    private static final int TELLING_KEYS = 20;

    /** A key is looked up if it has one in this many rows. A fault in rarer keys is in so many that the sample finds it. */
    private static final long FREQUENT_SHARE = 200_000;

    /** A key with this many rows, and one in this many of all, is counted well enough to stand beside the sample. */
    private static final long HEAVY_ROWS = 200;

    private static final long HEAVY_SHARE = 2_000;

    private SecondLook() {}

    /** The ways to see a step's keys, to be tried in turn until one shows a near miss. */
    static List<StepKeys> take(StepKeys sampled, Rereader rereader) {
        StepTally tally = sampled.tally();
        if (sampled.rate() == 1 || !tally.variety().hasSeenVariety()) {
            return List.of(sampled);
        }
        KeySample unmatched = tally.unmatchedLeftKeys();
        long leftRows = tally.leftMatchedRows() + tally.leftUnmatchedRows();
        boolean areFew = unmatched.rate() == 1 && unmatched.size() * sampled.rate() < TELLING_KEYS;
        KeySample wanted = areFew ? unmatched : keysWith(FrequentKeys.LEAST_ROWS, leftRows / FREQUENT_SHARE, tally);
        if (wanted.size() == 0) {
            return List.of(sampled);
        }
        RankSearch search = new RankSearch(wanted);
        boolean readAll = rereader.read(sampled.rightTable(), search::offer);
        if (areFew && readAll) {
            return List.of(sampled.with(wanted, search.found(), StepKeys.Certainty.EXACT));
        }
        KeySample heavy = keysWith(HEAVY_ROWS, leftRows / HEAVY_SHARE, tally);
        return List.of(
                sampled.with(heavy, search.found(), StepKeys.Certainty.ESTIMATE),
                sampled.with(wanted, search.found(), StepKeys.Certainty.AT_LEAST));
    }

    private static KeySample keysWith(long leastRows, long shareRows, StepTally tally) {
        return tally.frequentUnmatchedKeys().withAtLeast(Math.max(leastRows, shareRows));
    }
}
