package dev.tenon.internal.hint;

import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.report.KeySample;
import dev.tenon.internal.report.KeyTraits;
import dev.tenon.internal.report.StepTally;
import java.util.concurrent.atomic.AtomicLong;

/** Looks for the near misses of frequent unmatched keys, which the right table's sample is unlikely to hold. */
final class SecondLook {
    /** A key is frequent if it has this many rows, and one in this many of all. */
    private static final long FREQUENT_ROWS = 200;

    private static final long FREQUENT_SHARE = 2_000;
    /** Reading this many takes about a third of a second. */
    private static final long MOST_ROWS = 3_000_000;

    private SecondLook() {}

    /** Adds the frequent keys and their near misses to the samples, if there is a need and a way to look. */
    static void take(StepKeys sampled, Hints.Rereader rereader) {
        if (sampled.rate() == 1 || !sampled.canRereadRight()) {
            return;
        }
        StepTally tally = sampled.tally();
        long leftRows = tally.leftMatchedRows() + tally.matchesPerRow().get(0);
        KeySample frequent =
                tally.frequentUnmatchedKeys().withAtLeast(Math.max(FREQUENT_ROWS, leftRows / FREQUENT_SHARE));
        KeyTraits traits = new KeyTraits();
        traits.add(frequent.traits());
        traits.add(tally.rightKeys().traits());
        if (frequent.keys(1).isEmpty() || !(traits.mayDifferInCase() || traits.hasOddNumber())) {
            return;
        }
        KeySample.Search search = new KeySample.Search(frequent);
        AtomicLong rows = new AtomicLong();
        rereader.read(sampled.rightTable(), block -> {
            search.offer(block);
            if (rows.addAndGet(block.rows()) > MOST_ROWS) {
                throw new StopEarly();
            }
        });
        sampled.addFrequent(frequent, search.found());
    }
}
