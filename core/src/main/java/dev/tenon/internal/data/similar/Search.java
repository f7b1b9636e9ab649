package dev.tenon.internal.data.similar;

import java.util.List;

/** One thread's way to the candidates in an index. */
public final class Search {
    private final TextIndex index;
    private final long firstText;
    private final Shortlist shortlist;
    private final Scorer scorer;

    /** @param firstText the number, among all the right texts, of the index's first */
    public Search(TokenCounts counts, TextIndex index, long firstText) {
        this.index = index;
        this.firstText = firstText;
        this.shortlist = new Shortlist(counts, index);
        this.scorer = new Scorer(counts);
    }

    /** Adds the candidates for a text's words, from the index's part of one group. They are for {@link Ranking#rank}. */
    public void find(byte[] words, int start, TextIndex.Group group, List<Candidate> into) {
        scorer.readLeft(words, start);
        shortlist.find(scorer.left(), group.from(), group.to(), group.texts());
        Phrase right = scorer.right();
        for (int place = 0; place < shortlist.count; place++) {
            if (Ranking.isWorthScoring(shortlist.promises[place], shortlist.promises[0])) {
                index.read(shortlist.texts[place], right);
                into.add(new Candidate(
                        firstText + shortlist.texts[place],
                        shortlist.promises[place],
                        scorer.score(),
                        right.legalFormHash == scorer.left().legalFormHash ? Candidate.SAME_FORM : Candidate.OTHER_FORM,
                        right.nameHash,
                        right.legalFormHash));
            }
        }
    }
}
