package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.similar.Ranking;
import dev.tenon.internal.exec.match.AssignedKeys;
import dev.tenon.internal.exec.match.LooseStage;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.plan.Similarity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sorts both sides by group and text, and takes the left rows past one slice of the right texts after another. Where a
 * group goes on in the next slice, its left rows wait for that with the candidates that they have so far.
 */
public record FuzzyStage(
        Similarity rule, boolean oneToOne, @Nullable Review review, LooseStage.Setting setting) implements LooseStage {
    @Override
    public long run(Feed left, Spool right, Joining join) {
        Spool held = Spool.of(left, setting.workers(), setting.workspace());
        AssignedKeys keys = new AssignedKeys(setting);
        List<Verdicts> verdicts = new ArrayList<>();
        for (int worker = 0; worker < setting.workers(); worker++) {
            verdicts.add(new Verdicts(
                    keys.newWriter(), setting.listeners().get(worker), review == null ? null : review.newWriter()));
        }
        SortedLookups lookups = new SortedLookups(held.replay(), rule, setting);
        RightTexts texts = new RightTexts(right.replay(), setting);
        List<Consumer<Lookup>> deciders = new ArrayList<>();
        if (oneToOne) {
            BestFirst pairing = new BestFirst(rule.minScore(), setting);
            search(lookups, texts, pairing.collectors());
            pairing.pair(texts.rowsForLastTime(), verdicts.get(0));
        } else {
            for (Verdicts own : verdicts) {
                deciders.add(lookup -> decide(lookup, own));
            }
            search(lookups, texts, deciders);
        }
        verdicts.forEach(Verdicts::flush);
        join.run(keys.applyTo(held), oneToOne ? AssignedKeys.underLoneKeys(right) : right.replayForLastTime());
        return 0;
    }

    private void decide(Lookup lookup, Verdicts verdicts) {
        if (Ranking.isClear(lookup.candidates, rule.minScore())) {
            verdicts.takeText(lookup, lookup.candidates.get(0));
        } else {
            verdicts.takeNothing(lookup);
        }
    }

    private void search(SortedLookups lookups, RightTexts texts, List<Consumer<Lookup>> deciders) {
        Workspace workspace = setting.workspace();
        // The join's own table is built only afterwards, so its room serves too.
        long roomBytes = Math.min(2 * setting.roomBytes(), workspace.budget().availableBytes()) * 3 / 4;
        try (MemoryBudget room = workspace.budget().share(roomBytes)) {
            room.reserve(roomBytes);
            List<RightTexts.Cut> cuts = texts.count(roomBytes);
            workspace.control().beginPhase("matching texts", lookups.sizeBytes());
            Spool waiting = Spool.onDisk(workspace);
            for (RightTexts.Cut cut : cuts) {
                waiting = pass(texts.load(cut, /* isLastTime= */ !oneToOne), waiting, lookups, deciders);
            }
        }
    }

    /** Returns the left rows that must wait for the next slice. */
    private Spool pass(TextSlice slice, Spool waited, SortedLookups lookups, List<Consumer<Lookup>> deciders) {
        Spool waiting = Spool.onDisk(setting.workspace());
        List<SliceSearch> searches = new ArrayList<>();
        for (Consumer<Lookup> decider : deciders) {
            searches.add(new SliceSearch(
                    slice,
                    oneToOne,
                    decider,
                    waiting.newLane(),
                    setting.workspace().control()));
        }
        waited.replayForLastTime().drain(searches);
        lookups.upTo(slice.lastGroup()).drain(searches);
        return waiting;
    }
}
