package dev.tenon.internal.exec.join;

import dev.tenon.JoinKind;
import dev.tenon.internal.exec.table.HashTable;
import dev.tenon.internal.exec.table.Link;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.Step;

/**
 * Chooses for a whole batch at once, where the first right row of a key is all that a left row can get. That is so in
 * most joins, and then no branch depends on whether a row matches.
 */
final class HeadChooser {
    private final CandidateFinder finder;
    private final ChosenPairs pairs;
    private final MatchMarker marker;
    private final boolean makesPairs;
    private final int writesMatched;
    private final int writesUnmatched;
    private final int[] unmarked = new int[LeftBatch.CAPACITY];

    HeadChooser(JoinRules rules, CandidateFinder finder, ChosenPairs pairs, MatchMarker marker) {
        this.finder = finder;
        this.pairs = pairs;
        this.marker = marker;
        this.makesPairs = rules.choice() != Choice.NONE;
        this.writesMatched = makesPairs || rules.kind() == JoinKind.SEMI ? 1 : 0;
        this.writesUnmatched = Step.writesUnmatchedLeft(rules.kind()) ? 1 : 0;
    }

    static boolean fits(Choice choice, HashTable table, CandidateFinder finder, Slice slice) {
        boolean takesOne = choice == Choice.FIRST || choice == Choice.LAST || choice == Choice.NONE;
        return slice == Slice.WHOLE
                && finder.goesByKeyAlone()
                && (takesOne || (choice == Choice.ALL && !table.hasChains()));
    }

    void chooseAndWrite(LeftBatch batch) {
        int count = marker.findUnmatched(batch.heads, batch.count, unmarked);
        for (int place = 0; place < count; place++) {
            int index = unmarked[place];
            batch.cameFirst[index] = marker.mark(batch.heads[index], Link.MATCHED);
            finder.markOthers(batch.heads[index], marker, makesPairs ? Link.PASSED_OVER : Link.MATCHED);
        }
        pairs.writeHeads(writesMatched, writesUnmatched, makesPairs ? -1L : 0);
    }
}
