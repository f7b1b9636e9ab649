package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.data.similar.Ranking;
import dev.tenon.internal.data.similar.Search;
import dev.tenon.internal.data.similar.TextIndex;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One worker's way through a slice: adds its candidates to each {@link Lookup}, and passes that on. */
final class SliceSearch implements Lane {
    private final TextSlice slice;
    private final Search search;
    private final boolean needsRunnersUp;
    private final Consumer<Lookup> decider;
    private final Lane waiting;
    private final Control control;
    private final Lookup lookup = new Lookup();
    private final Block unfinished = new Block();

    // The last search, which serves again while a text repeats.
    private final KeptValue lastGroup = new KeptValue();
    private final KeptValue lastText = new KeptValue();
    private final List<Candidate> found = new ArrayList<>();
    private TextIndex.Group group = new TextIndex.Group(0, 0, 0);
    private boolean isSettled;

    /**
     * @param needsRunnersUp whether even an identical text may be gone by the time that a row chooses
     * @param decider takes the rows whose candidates are complete, and ranked
     * @param waiting takes those that must see the next slice too
     */
    SliceSearch(TextSlice slice, boolean needsRunnersUp, Consumer<Lookup> decider, Lane waiting, Control control) {
        this.slice = slice;
        this.search = slice.newSearch();
        this.needsRunnersUp = needsRunnersUp;
        this.decider = decider;
        this.waiting = waiting;
        this.control = control;
    }

    @Override
    public void accept(Block block) {
        for (int row = 0; row < block.length(); row += Row.length(block.bytes(), row)) {
            control.check();
            lookup.read(block.bytes(), row);
            find();
            lookup.candidates.addAll(found);
            Ranking.shorten(lookup.candidates);
            if (slice.goesOn(group) && !isSettled) {
                lookup.appendTo(unfinished);
            } else {
                Ranking.rank(lookup.candidates);
                decider.accept(lookup);
            }
        }
        waiting.accept(unfinished);
        unfinished.clear();
    }

    private void find() {
        if (lookup.group.compareBytes(lastGroup.get()) != 0) {
            group = slice.find(lastGroup.set(lookup.group));
        } else if (lookup.text.compareBytes(lastText.get()) == 0) {
            return;
        }
        found.clear();
        Candidate.Text identical = slice.findIdentical(lastText.set(lookup.text), group);
        if (identical != null) {
            found.add(Candidate.identical(identical));
        }
        isSettled = identical != null && !needsRunnersUp;
        if (!isSettled && group.from() < group.to()) {
            search.find(lookup.text, group, found);
        }
    }
}
