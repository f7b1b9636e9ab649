package dev.tenon.internal.data.similar;

import java.util.Arrays;

/** One of two texts that are being compared, and how much of each of its words the other accounts for. */
final class Credits {
    final Phrase text = new Phrase();
    final float[] weights = new float[Phrase.MAX_LETTERS];

    /** From 0, for a word without a counterpart, to 1. */
    final float[] shares = new float[Phrase.MAX_LETTERS];

    private final boolean[] paired = new boolean[Phrase.MAX_LETTERS];

    void reset(TokenCounts counts) {
        Arrays.fill(shares, 0, text.words, 0);
        Arrays.fill(paired, 0, text.words, false);
        for (int word = 0; word < text.words; word++) {
            weights[word] = counts.weightOfWord(text, word);
        }
    }

    void pair(int word, float share) {
        shares[word] = Math.max(shares[word], share);
        paired[word] = true;
    }

    boolean isFree(int word) {
        return !paired[word];
    }

    /** Whether the other text has little or nothing of the word. */
    boolean isMissed(int word) {
        return !paired[word] && shares[word] < 0.5f;
    }

    /** Among the words before {@code end}. */
    int missedWords(int end) {
        int missed = 0;
        for (int word = 0; word < Math.min(end, text.words); word++) {
            missed += isMissed(word) ? 1 : 0;
        }
        return missed;
    }

    boolean hasFreeNumber() {
        for (int word = 0; word < text.words; word++) {
            if (isFree(word) && text.isNumber(word)) {
                return true;
            }
        }
        return false;
    }
}
