package dev.tenon.internal.data.similar;

import java.util.Comparator;
import java.util.List;

/** Puts a left text's candidates in order, and says whether the best is clear enough to be taken. */
public final class Ranking {
    /** In hundredths. */
    public static final int DEFAULT_MIN_SCORE = 45;

    /** The lead that any partner needs, and the share of what its score lacks that it needs on top of that. */
    private static final int MIN_LEAD = Candidate.SAME_NAME / 50;

    private static final float LEAD_PER_DOUBT = 0.35f;

    /** A text with less than this part of the best promise is not scored. */
    private static final int PROMISE_RATIO = 3;

    private static final Comparator<Candidate> BY_PROMISE = (one, other) -> one.promise() != other.promise()
            ? Integer.compare(other.promise(), one.promise())
            : Long.compare(one.text().number(), other.text().number());

    private static final Comparator<Candidate> BY_RANK = (one, other) -> one.rank() != other.rank()
            ? Integer.compare(other.rank(), one.rank())
            : Long.compare(one.text().firstRow(), other.text().firstRow());

    private Ranking() {}

    static boolean isWorthScoring(int promise, int bestPromise) {
        return promise >= bestPromise / PROMISE_RATIO;
    }

    /** Keeps what one search of the whole group would have found, however many searches found these. */
    public static void shorten(List<Candidate> found) {
        found.sort(BY_PROMISE);
        int first = hasIdentical(found) ? 1 : 0;
        int end = Math.min(found.size(), first + Shortlist.LENGTH);
        while (end > first
                && !isWorthScoring(
                        found.get(end - 1).promise(), found.get(first).promise())) {
            end--;
        }
        found.subList(end, found.size()).clear();
    }

    /** Takes shortened candidates, once the whole group has been searched, and puts the best first. */
    public static void rank(List<Candidate> found) {
        long identical = hasIdentical(found) ? found.get(0).text().number() : -1;
        found.removeIf(each -> each.hundredths() == 0 || (each.text().number() == identical && !each.isIdentical()));
        found.sort(BY_RANK);
    }

    private static boolean hasIdentical(List<Candidate> found) {
        return !found.isEmpty() && found.get(0).isIdentical();
    }

    /** Whether the first of some ranked candidates reaches a score, in hundredths, and is clearly ahead of the others. */
    public static boolean isClear(List<Candidate> ranked, int minScore) {
        if (ranked.isEmpty() || ranked.get(0).hundredths() < minScore) {
            return false;
        }
        Candidate best = ranked.get(0);
        int doubt = Candidate.SAME_NAME - best.score();
        float lead = doubt == 0 ? 1 : MIN_LEAD + LEAD_PER_DOUBT * doubt;
        for (int place = 1; place < ranked.size() && !best.isIdentical(); place++) {
            Candidate next = ranked.get(place);
            if (best.score() - next.score() < lead && !yieldsTo(next, best)) {
                return false;
            }
        }
        return true;
    }

    /** Another spelling of the same name is no rival, unless it has another legal form that fits as well. */
    private static boolean yieldsTo(Candidate next, Candidate best) {
        return next.name() == best.name()
                && (next.legalForm() == best.legalForm() || next.fidelity() < best.fidelity());
    }
}
