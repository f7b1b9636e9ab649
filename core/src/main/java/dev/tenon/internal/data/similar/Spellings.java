package dev.tenon.internal.data.similar;

/** How alike two words are that are not equal. */
final class Spellings {
    private static final float INITIAL = 0.55f;
    private static final float SHORT_FORM = 0.7f;

    /** In edits: two neighbours that are swapped, and what a slip in the first letter adds. */
    private static final float SWAP = 0.5f;

    private static final float FIRST_LETTER = 0.4f;

    /** The share of a word that is lost, for each share of its letters that is wrong. */
    private static final float UNKNOWN_WORD_COST = 1.4f;

    private static final float KNOWN_WORD_COST = 2.2f;

    private static final int MAX_EDITS = 3;

    private float[] before = new float[Phrase.MAX_LETTERS + 1];
    private float[] above = new float[Phrase.MAX_LETTERS + 1];
    private float[] row = new float[Phrase.MAX_LETTERS + 1];

    /** As a short form: the start of the other word, with any of its further consonants and its last letter. */
    static float asAbbreviation(Phrase brief, int briefWord, Phrase full, int fullWord) {
        int length = brief.lengthOf(briefWord);
        if (length >= full.lengthOf(fullWord)
                || brief.initialOf(briefWord) != full.initialOf(fullWord)
                || (brief.letterSets[briefWord] & ~full.letterSets[fullWord]) != 0) {
            return 0;
        }
        int at = full.starts[fullWord];
        int end = full.starts[fullWord + 1];
        int kept = brief.starts[briefWord];
        int briefEnd = kept + length;
        while (kept < briefEnd && brief.letters[kept] == full.letters[at]) {
            kept++;
            at++;
        }
        if (kept == briefEnd) {
            return length == 1 ? INITIAL : SHORT_FORM;
        }
        for (; at < end && kept < briefEnd; at++) {
            int letter = full.letters[at];
            kept += letter == brief.letters[kept] && (at == end - 1 || "aeiou".indexOf(letter) < 0) ? 1 : 0;
        }
        return kept == briefEnd ? SHORT_FORM : 0;
    }

    /** As a slip of the pen. A word that the other table has too is less likely to be one. */
    float asTypo(Phrase one, int oneWord, Phrase other, int otherWord, boolean isKnown) {
        int longer = Math.max(one.lengthOf(oneWord), other.lengthOf(otherWord));
        int allowed = Math.min(MAX_EDITS, (longer + 1) / 3);
        long oneSet = one.letterSets[oneWord];
        long otherSet = other.letterSets[otherWord];
        if (longer < 3
                || Math.abs(one.lengthOf(oneWord) - other.lengthOf(otherWord)) > allowed
                || Long.bitCount(oneSet & ~otherSet) > allowed
                || Long.bitCount(otherSet & ~oneSet) > allowed) {
            return 0;
        }
        float edits = edits(one, oneWord, other, otherWord);
        float slips = edits + (one.initialOf(oneWord) == other.initialOf(otherWord) ? 0 : FIRST_LETTER);
        return edits > allowed ? 0 : 1 - slips * (isKnown ? KNOWN_WORD_COST : UNKNOWN_WORD_COST) / longer;
    }

    /** The distance of Damerau and Levenshtein, in which a swap of neighbours counts less. */
    private float edits(Phrase one, int oneWord, Phrase other, int otherWord) {
        int[] down = one.letters;
        int[] across = other.letters;
        int top = one.starts[oneWord];
        int bottom = one.starts[oneWord + 1];
        int left = other.starts[otherWord];
        int right = other.starts[otherWord + 1];
        while (top < bottom && left < right && down[top] == across[left]) {
            top++;
            left++;
        }
        while (top < bottom && left < right && down[bottom - 1] == across[right - 1]) {
            bottom--;
            right--;
        }
        int width = right - left;
        for (int column = 0; column <= width; column++) {
            row[column] = column;
        }
        for (int line = top; line < bottom; line++) {
            float[] spare = before;
            before = above;
            above = row;
            row = spare;
            row[0] = line - top + 1;
            for (int column = 1; column <= width; column++) {
                int letter = across[left + column - 1];
                float least = Math.min(above[column], row[column - 1]) + 1;
                least = Math.min(least, above[column - 1] + (letter == down[line] ? 0 : 1));
                if (line > top && column > 1 && letter == down[line - 1] && across[left + column - 2] == down[line]) {
                    least = Math.min(least, before[column - 2] + SWAP);
                }
                row[column] = least;
            }
        }
        return row[width];
    }
}
