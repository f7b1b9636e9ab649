package dev.tenon.internal.data.similar;

import dev.tenon.internal.data.key.NameKeyEncoder;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import java.util.List;
import java.util.function.IntFunction;

/** One thread's way to the candidates in an index. */
public final class Search {
    private final TextIndex index;
    private final IntFunction<Candidate.Text> texts;
    private final Shortlist shortlist;
    private final Scorer scorer;
    private final NameKeyEncoder splitter = new NameKeyEncoder();
    private final Block words = new Block();

    /** @param texts by their numbers in the index */
    public Search(TokenCounts counts, TextIndex index, IntFunction<Candidate.Text> texts) {
        this.index = index;
        this.texts = texts;
        this.shortlist = new Shortlist(counts, index);
        this.scorer = new Scorer(counts);
    }

    /** Adds a text's candidates from the index's part of one group. They are for {@link Ranking}. */
    public void find(Value text, TextIndex.Group group, List<Candidate> into) {
        words.clear();
        splitter.appendWords(text, words);
        scorer.readLeft(words.bytes(), 0);
        shortlist.find(scorer.left(), group);
        Phrase right = scorer.right();
        for (int place = 0; place < shortlist.count; place++) {
            if (Ranking.isWorthScoring(shortlist.promises[place], shortlist.promises[0])) {
                index.read(shortlist.texts[place], right);
                boolean hasSameForm = right.legalFormHash == scorer.left().legalFormHash;
                into.add(new Candidate(
                        texts.apply(shortlist.texts[place]),
                        shortlist.promises[place],
                        scorer.score(),
                        hasSameForm ? Candidate.SAME_FORM : Candidate.OTHER_FORM,
                        right.nameHash,
                        right.legalFormHash));
            }
        }
    }
}
