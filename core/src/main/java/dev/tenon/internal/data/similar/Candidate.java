package dev.tenon.internal.data.similar;

/**
 * A right text that a left text may stand for.
 *
 * @param text its number among all the right texts
 * @param promise what put it on the shortlist
 * @param score up to {@link #SAME_NAME}
 * @param fidelity decides among the spellings of one name
 * @param name equal for texts that are equal under {@code --match name}
 * @param legalForm equal for equal legal forms, or none
 */
public record Candidate(long text, int promise, int score, int fidelity, long name, long legalForm) {
    /** The score that is shown as 1.00. */
    public static final int SAME_NAME = 10_000;

    static final int OTHER_FORM = 0;
    static final int SAME_FORM = 1;
    static final int SAME_TEXT = 2;

    /** A text that is equal as it stands. */
    public static Candidate identical(long text) {
        return new Candidate(text, Integer.MAX_VALUE, SAME_NAME, SAME_TEXT, 0, 0);
    }

    public boolean isIdentical() {
        return fidelity == SAME_TEXT;
    }

    /** The score as it is shown. It is rounded down, so that only equal names have 100. */
    public int hundredths() {
        return score / (SAME_NAME / 100);
    }

    /** Higher for the better of two candidates. */
    public int rank() {
        return score * (SAME_TEXT + 1) + fidelity;
    }
}
