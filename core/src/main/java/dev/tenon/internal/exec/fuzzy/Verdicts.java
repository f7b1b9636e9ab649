package dev.tenon.internal.exec.fuzzy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.LooseMatches;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.exec.match.AssignedKeys;
import dev.tenon.internal.exec.match.LoosePair;
import dev.tenon.internal.exec.match.Rekeying;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.expression.Side;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes what one worker decides for each left row to its key, the counts and the review. It must be flushed. */
final class Verdicts {
    private static final Value[] SCORES = new Value[101];

    static {
        Arrays.setAll(SCORES, hundredths -> Value.of(Kind.NUMBER, Similarity.spell(hundredths)));
    }

    private final AssignedKeys.Writer keys;
    private final Consumer<LoosePair> listener;
    private final Review.@Nullable Writer review;

    private record Pair(Lookup lookup, Candidate partner) implements LoosePair {
        @Override
        public Measure measure() {
            return Measure.SCORE;
        }

        @Override
        public double amount() {
            return partner.hundredths() / 100.0;
        }

        @Override
        public long leftId() {
            return lookup.id;
        }

        @Override
        public LooseMatches.Pair show() {
            return new LooseMatches.Pair(
                    Rekeying.textOf(lookup.group),
                    lookup.text.text(),
                    new String(partner.text().spelling(), UTF_8),
                    Similarity.spell(partner.hundredths()));
        }
    }

    Verdicts(AssignedKeys.Writer keys, Consumer<LoosePair> listener, Review.@Nullable Writer review) {
        this.keys = keys;
        this.listener = listener;
        this.review = review;
    }

    static Value scoreOf(Candidate candidate) {
        return SCORES[candidate.hundredths()];
    }

    /** Pairs it with all the rows that have the text. */
    void takeText(Lookup lookup, Candidate partner) {
        Block key = keys.begin(lookup.id);
        lookup.group.appendTo(key);
        key.append(partner.text().spelling());
        end(lookup, partner);
    }

    /** Pairs it with one of them. */
    void takeRow(Lookup lookup, Candidate partner, long rightId) {
        Rekeying.appendLoneKey(Side.RIGHT, rightId, keys.begin(lookup.id));
        end(lookup, partner);
    }

    private void end(Lookup lookup, Candidate partner) {
        keys.end(scoreOf(partner));
        listener.accept(new Pair(lookup, partner));
        if (review != null && partner.score() < Candidate.SAME_NAME) {
            review.add(lookup, partner);
        }
    }

    void takeNothing(Lookup lookup) {
        if (review != null) {
            review.add(lookup, null);
        }
    }

    void flush() {
        keys.flush();
        if (review != null) {
            review.flush();
        }
    }
}
