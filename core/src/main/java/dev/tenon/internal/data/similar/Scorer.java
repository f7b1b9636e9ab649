package dev.tenon.internal.data.similar;

/**
 * Scores right texts against one left text. Most of a score is the share of their words that are paired, by weight, and
 * the rest is the cosine of their grams, which also sees the order. Signs that they name different things then lower it.
 */
final class Scorer {
    private static final float GRAM_SHARE = 0.3f;

    /** The left text is the one that is looked up, so its words count more. */
    private static final float LEFT_WEIGHT = 1.5f;

    /** A name comes first, and what qualifies it later or in brackets. */
    private static final float FADING = 0.125f;

    private static final float ASIDE = 0.35f;

    /** A left word that no right text has speaks against none of them in particular. */
    private static final float UNKNOWN_WORD = 0.65f;

    /** A word that is left out is usual. One that is replaced is less so. */
    private static final float REPLACED_WORD = 0.88f;

    /** A word of the right table in place of another, above all in a short name, makes a relative or a sister firm. */
    private static final float KNOWN_WORD = 0.95f;

    private static final float REPLACED_SHARE_COST = 2;
    private static final float EXTRA_NUMBER = 0.87f;
    private static final float OTHER_NUMBER = 0.55f;

    private final TokenCounts counts;
    private final Credits left = new Credits();
    private final Credits right = new Credits();
    private final Alignment alignment;
    private final Tokens leftGrams;
    private final Tokens rightGrams;
    private float leftSquares;
    private float total;
    private float credited;

    Scorer(TokenCounts counts) {
        this.counts = counts;
        this.alignment = new Alignment(counts, left, right);
        this.leftGrams = new Tokens(counts);
        this.rightGrams = new Tokens(counts);
    }

    Phrase left() {
        return left.text;
    }

    /** Where the text to be scored is read into. */
    Phrase right() {
        return right.text;
    }

    void readLeft(byte[] words, int from) {
        left.text.read(words, from);
        leftGrams.readGrams(left.text);
        leftSquares = 0;
        for (int gram = 0; gram < leftGrams.count; gram++) {
            leftSquares += squareOf(leftGrams.values[gram]);
        }
    }

    /** Up to {@link Candidate#SAME_NAME}. */
    int score() {
        if (left.text.nameHash == right.text.nameHash) {
            return Candidate.SAME_NAME;
        }
        alignment.align();
        total = 0;
        credited = 0;
        weigh(left, LEFT_WEIGHT);
        weigh(right, 1);
        float likeness = (1 - GRAM_SHARE) * credited / total + GRAM_SHARE * cosine();
        return Math.min(Candidate.SAME_NAME - 1, (int) (Candidate.SAME_NAME * likeness * doubts()));
    }

    private void weigh(Credits side, float scale) {
        for (int word = 0; word < side.text.words; word++) {
            float weight = scale * side.weights[word] * side.weights[word] / (1 + FADING * word);
            weight *= word < side.text.firstAside ? 1 : ASIDE;
            weight *= side.isFree(word) && counts.isUnheardOf(side.text, word) ? UNKNOWN_WORD : 1;
            total += weight;
            credited += weight * side.shares[word];
        }
    }

    private float cosine() {
        rightGrams.readGrams(right.text);
        float rightSquares = 0;
        float shared = 0;
        for (int gram = 0; gram < rightGrams.count; gram++) {
            float square = squareOf(rightGrams.values[gram]);
            rightSquares += square;
            shared += leftGrams.has(rightGrams.values[gram]) ? square : 0;
        }
        return shared / (float) Math.sqrt(leftSquares * rightSquares);
    }

    private float squareOf(int token) {
        float weight = counts.weightOf(counts.countOf(token), 0);
        return weight * weight;
    }

    private float doubts() {
        boolean leftNumber = left.hasFreeNumber();
        boolean rightNumber = right.hasFreeNumber();
        float factor = leftNumber && rightNumber ? OTHER_NUMBER : leftNumber || rightNumber ? EXTRA_NUMBER : 1;
        if (left.missedWords(left.text.words) > 0 && right.missedWords(right.text.words) > 0) {
            int replaced = Math.min(left.missedWords(left.text.firstAside), right.missedWords(right.text.firstAside));
            float share = 2f * replaced / (left.text.words + right.text.words);
            factor *= REPLACED_WORD;
            float cost = REPLACED_SHARE_COST * share * share * (counts.areFew() ? 1 : share);
            factor *= missesKnownWord() ? KNOWN_WORD * Math.max(0, 1 - cost) : 1;
        }
        return factor;
    }

    private boolean missesKnownWord() {
        for (int word = 0; word < left.text.words; word++) {
            if (left.isMissed(word) && !counts.isUnheardOf(left.text, word)) {
                return true;
            }
        }
        return false;
    }
}
