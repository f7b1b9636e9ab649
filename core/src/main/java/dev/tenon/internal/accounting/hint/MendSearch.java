package dev.tenon.internal.accounting.hint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses for each part of a key the least loose mend that gains the most rows. */
final class MendSearch {
    private final StepKeys keys;

    /** For each part, from the least loose. */
    private final List<List<Mend>> candidates = new ArrayList<>();

    /** @param shown the keys whose looks the mends are proposed from */
    MendSearch(StepKeys keys, List<Evidence> shown) {
        this.keys = keys;
        for (int part = 0; part < keys.parts().size(); part++) {
            List<Mend> proposed = new ArrayList<>(List.of(Mend.NONE));
            for (Evidence evidence : keys.parts().get(part).isRuled() ? List.<Evidence>of() : shown) {
                propose(part, evidence, proposed);
            }
            List<Mend> ordered = new ArrayList<>();
            for (Cause cause : Cause.values()) {
                for (Mend mend : proposed) {
                    if (mend.cause() == cause) {
                        ordered.add(mend);
                    }
                }
            }
            candidates.add(ordered);
        }
    }

    private void propose(int part, Evidence evidence, List<Mend> mends) {
        if (keys.takesRule(part)) {
            RuleMends.add(keys.parts().get(part), part, evidence, mends);
            DateMends.add(keys, part, evidence, mends);
        }
        CutMends.add(keys, part, evidence, mends);
    }

    /** Whether the look of some keys speaks for a mend that the search for near keys would not find. */
    static boolean suspects(StepKeys keys, Evidence glance) {
        List<Mend> mends = new ArrayList<>();
        for (int part = 0; part < keys.parts().size(); part++) {
            if (!keys.parts().get(part).isRuled()) {
                DateMends.add(keys, part, glance, mends);
                CutMends.add(keys, part, glance, mends);
            }
        }
        for (Mend mend : mends) {
            if (mend.isSuspected()) {
                return true;
            }
        }
        return false;
    }

    /** For each part alone, the mend under which the sides share most, or else one that is suspected. */
    List<Mend> firstGuess(Evidence evidence) {
        List<Mend> guess = new ArrayList<>();
        for (int part = 0; part < candidates.size(); part++) {
            Mend best = Mend.NONE;
            long mostRows = 0;
            for (Mend mend : candidates.get(part)) {
                long rows = sharedRows(evidence, part, mend);
                if (rows > mostRows || (mostRows == 0 && mend.isSuspected() && !best.isSuspected())) {
                    best = mend;
                    mostRows = rows;
                }
            }
            guess.add(best);
        }
        return guess;
    }

    private static long sharedRows(Evidence evidence, int part, Mend mend) {
        Set<@Nullable String> right = new HashSet<>();
        for (SampledKey key : evidence.right()) {
            right.add(mend.right().of(key.parts.get(part)));
        }
        right.remove(null);
        long rows = 0;
        for (SampledKey key : evidence.left()) {
            rows += right.contains(mend.left().of(key.parts.get(part))) ? key.rows : 0;
        }
        return rows;
    }

    /** Faults in two parts gain nothing until both are mended, so it starts from a guess and then tries each part's others. */
    Retrial best(Evidence evidence) {
        List<Mend> chosen = candidates.size() == 1 ? new ArrayList<>(List.of(Mend.NONE)) : firstGuess(evidence);
        Retrial best = new Retrial(keys, new Evidence(List.of(), List.of()), chosen);
        for (int part = 0; part < candidates.size(); part++) {
            Retrial bestOfPart = null;
            List<Mend> tried = new ArrayList<>(chosen);
            for (Mend mend : candidates.get(part)) {
                tried.set(part, mend);
                if (MendOptions.settingsOf(keys, tried) != null) {
                    Retrial retrial = new Retrial(keys, evidence, tried);
                    bestOfPart = bestOfPart == null || retrial.isBetterThan(bestOfPart) ? retrial : bestOfPart;
                }
            }
            if (bestOfPart != null && bestOfPart.isTelling()) {
                best = bestOfPart;
                chosen = best.mends;
            }
        }
        return best;
    }
}
