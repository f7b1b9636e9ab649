package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.accounting.report.LooseHash;
import dev.tenon.internal.accounting.report.NearKeySearch;
import dev.tenon.internal.accounting.report.StepSamples;
import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The hint for unmatched keys that another way of comparing would pair. A join without a fault pays for a glance at a few
 * keys. The whole samples are tried only if they are small, or something speaks for a fault.
 */
final class NearMisses {
    private static final int FEW_ROWS = 500;

    /** So many pairs of near keys are tried to see whether any is more than chance. */
    private static final int TRIED_NEAR_KEYS = 500;

    private final StepKeys keys;
    private final Rereader rereader;
    private final List<KeySample.Drawn> left;

    /** The right's sample, and the keys that were searched out. */
    private final List<KeySample.Drawn> right;

    /** Whether the right keys hold every partner that the left keys could gain. */
    private boolean hasAllPartners;

    private NearMisses(StepKeys keys, Rereader rereader) {
        this.keys = keys;
        this.rereader = rereader;
        this.left = keys.samples().unmatchedLeft().rows();
        this.right = new ArrayList<>(keys.samples().right().rows());
    }

    static @Nullable Hint find(StepKeys keys, Rereader rereader) {
        return keys.samples().unmatchedLeft().rows().isEmpty()
                ? null
                : new NearMisses(keys, rereader).find(/* suspectsFault= */ false);
    }

    /** The same where something else has spoken for a fault. */
    static @Nullable Hint findAmongAll(StepKeys keys, Rereader rereader) {
        return new NearMisses(keys, rereader).find(/* suspectsFault= */ true);
    }

    private @Nullable Hint find(boolean suspectsFault) {
        Evidence glance = Evidence.of(
                SampledKey.spread(left, Evidence.GLANCED_KEYS), SampledKey.spread(right, 2 * Evidence.GLANCED_KEYS));
        boolean isFew = left.size() + right.size() <= FEW_ROWS;
        Evidence near = nearPairs(searchNear());
        if (!isFew
                && !suspectsFault
                && keys.tally().leftMatchedRows() > 0
                && !isTelling(near)
                && !MendSearch.suspects(keys, glance)) {
            return null;
        }
        Evidence all = Evidence.of(left, right);
        MendSearch search = new MendSearch(keys, near.left().isEmpty() ? List.of(all) : List.of(all, near));
        Retrial best = search.best(all);
        boolean mostFailed = keys.tally().leftUnmatchedRows() > keys.tally().leftMatchedRows();
        if (!keys.samples().holdsEveryRightKey() && (best.isTelling() || mostFailed)) {
            List<Mend> mends = best.isTelling() ? best.mends : search.firstGuess(all);
            if (!mends.stream().allMatch(mend -> mend.cause().isFoundByLooseHash())) {
                searchUnder(mends, all.left());
                all = Evidence.of(left, right);
                best = search.best(all);
            }
        }
        return best.isTelling() ? new MendHint(keys, all, best).toHint(hasAllPartners) : null;
    }

    private boolean isTelling(Evidence near) {
        return !near.left().isEmpty()
                && new MendSearch(keys, List.of(near)).best(near).isTelling();
    }

    /** The right keys that have the loose hash of a left key. */
    private List<KeySample.Drawn> searchNear() {
        StepSamples samples = keys.samples();
        hasAllPartners = samples.holdsEveryRightKey() || samples.wasSearchedWhole();
        List<KeySample.Drawn> near = samples.nearRight();
        // A join in which nothing matched will be run again, and is worth the longer search.
        boolean isWorthMore = near.isEmpty() && !hasAllPartners && keys.tally().leftMatchedRows() == 0;
        if (!samples.wasSearched() || isWorthMore) {
            near = samples.holdsEveryRightKey() ? List.copyOf(right) : readNear();
        }
        right.addAll(near);
        return near;
    }

    private List<KeySample.Drawn> readNear() {
        NearKeySearch search = NearKeySearch.near(left);
        hasAllPartners = rereader.readKeys(keys.rightTable(), keys.rereadRows(), block -> {
            for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
                search.offer(block.bytes(), row, /* matched= */ false);
            }
        });
        // A pipe gives nothing, and only the sample is left.
        List<KeySample.Drawn> near = search.found();
        return near.isEmpty() && !hasAllPartners ? List.copyOf(right) : near;
    }

    /** Some keys of the left's sample with their near keys, less those that are simply equal. */
    private Evidence nearPairs(List<KeySample.Drawn> candidates) {
        Map<Long, KeySample.Drawn> byHash = new HashMap<>();
        for (KeySample.Drawn candidate : candidates) {
            byHash.put(LooseHash.of(candidate.key()), candidate);
        }
        List<KeySample.Drawn> nearLeft = new ArrayList<>();
        List<KeySample.Drawn> nearRight = new ArrayList<>();
        for (KeySample.Drawn key : byHash.isEmpty() ? List.<KeySample.Drawn>of() : left) {
            KeySample.Drawn partner = byHash.get(LooseHash.of(key.key()));
            if (partner != null && !Arrays.equals(partner.key(), key.key())) {
                nearLeft.add(key);
                nearRight.add(partner);
            }
        }
        return Evidence.of(SampledKey.spread(nearLeft, TRIED_NEAR_KEYS), SampledKey.spread(nearRight, TRIED_NEAR_KEYS));
    }

    /** Reads the right table again for the partners that the mends would give. */
    private void searchUnder(List<Mend> mends, List<SampledKey> leftKeys) {
        Set<@Nullable String> wanted = new HashSet<>();
        for (SampledKey key : leftKeys) {
            wanted.add(Mend.spell(mends, Side.LEFT, key.parts));
        }
        wanted.remove(null);
        hasAllPartners = rereader.readKeys(keys.rightTable(), keys.rereadRows(), block -> {
            byte[] bytes = block.bytes();
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                byte[] key = Row.copyKey(bytes, row);
                if (!Row.hasBlankKey(bytes, row)
                        && wanted.remove(Mend.spell(mends, Side.RIGHT, CompositeKey.parts(key)))) {
                    right.add(new KeySample.Drawn(key, /* matched= */ false));
                }
            }
        });
    }
}
