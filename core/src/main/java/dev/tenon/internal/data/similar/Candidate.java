package dev.tenon.internal.data.similar;

import java.nio.ByteBuffer;

/**
 * A right text that a left text may stand for.
 *
 * @param promise what put it on the shortlist
 * @param score up to {@link #SAME_NAME}
 * @param fidelity decides among the spellings of one name
 * @param name equal for texts that are equal under {@code --match name}
 * @param legalForm equal for equal legal forms, or none
 */
public record Candidate(Text text, int promise, int score, int fidelity, long name, long legalForm) {
    /** The score that is shown as 1.00. */
    public static final int SAME_NAME = 10_000;

    static final int OTHER_FORM = 0;
    static final int SAME_FORM = 1;
    static final int SAME_TEXT = 2;

    private static final int FIXED_BYTES = 4 * Long.BYTES + 4 * Integer.BYTES;

    /**
     * One of the distinct right texts.
     *
     * @param number its place among all of them
     * @param firstRow the id of the first row that has it
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody changes the spelling, or compares these.
    public record Text(long number, long firstRow, byte[] spelling) {}

    /** A text that is equal as it stands. */
    public static Candidate identical(Text text) {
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

    public int sizeBytes() {
        return FIXED_BYTES + text.spelling.length;
    }

    public void writeTo(ByteBuffer out) {
        out.putInt(text.spelling.length).put(text.spelling).putLong(text.number).putLong(text.firstRow);
        out.putInt(promise).putInt(score).putInt(fidelity).putLong(name).putLong(legalForm);
    }

    public static Candidate readFrom(ByteBuffer in) {
        byte[] spelling = new byte[in.getInt()];
        in.get(spelling);
        Text text = new Text(in.getLong(), in.getLong(), spelling);
        return new Candidate(text, in.getInt(), in.getInt(), in.getInt(), in.getLong(), in.getLong());
    }
}
