package dev.tenon.internal.data.similar;

import java.util.Arrays;

/** Pairs the words of two texts, the surest pairs first. */
final class Alignment {
    private static final float COMPOUND = 0.97f;
    private static final float LOOSELY_JOINED = 0.85f;
    private static final float SHARED_RUN = 0.7f;

    /** Like words are paired in two rounds, so that a poor pair does not take a word from a good one. */
    private static final float[] LEAST_LIKENESS = {0.72f, 0.3f};

    private static final int MIN_RUN = 4;
    private static final int MAX_SKIPPED_LETTERS = 3;

    private final TokenCounts counts;
    private final Credits left;
    private final Credits right;
    private final Spellings spellings = new Spellings();

    Alignment(TokenCounts counts, Credits left, Credits right) {
        this.counts = counts;
        this.left = left;
        this.right = right;
    }

    void align() {
        left.reset(counts);
        right.reset(counts);
        pairEqualWords();
        pairJoinedWords(left, right);
        pairJoinedWords(right, left);
        for (float least : LEAST_LIKENESS) {
            for (int word = 0; word < left.text.words; word++) {
                if (left.isFree(word) && !left.text.isDigits(word) && !left.text.isSyllableAt(word)) {
                    pairLikeWord(word, least);
                }
            }
        }
        creditSharedRuns(left, right);
        creditSharedRuns(right, left);
    }

    private void pairEqualWords() {
        // The search goes on from the last pair, so that a word that repeats is paired in its place.
        int next = 0;
        for (int word = 0; word < left.text.words; word++) {
            for (int tried = 0; tried < right.text.words; tried++) {
                int other = next + tried - (next + tried < right.text.words ? 0 : right.text.words);
                if (left.text.hashes[word] == right.text.hashes[other] && right.isFree(other)) {
                    left.pair(word, 1);
                    right.pair(other, 1);
                    next = other + 1;
                    break;
                }
            }
        }
    }

    /** One word for several: written together, or as their initials. */
    private static void pairJoinedWords(Credits one, Credits several) {
        for (int word = 0; word < one.text.words; word++) {
            for (int first = 0; first < several.text.words - 1 && one.isFree(word); first++) {
                if (several.isFree(first) && several.text.initialOf(first) == one.text.initialOf(word)) {
                    int end = endOfCompound(one.text, word, several, first);
                    float share = end > first ? COMPOUND : LOOSELY_JOINED;
                    end = end > first ? end : endOfLinkedPair(one.text, word, several, first);
                    end = end > first ? end : endOfAcronym(one.text, word, several, first);
                    for (int part = first; part < end; part++) {
                        one.pair(word, share);
                        several.pair(part, share);
                    }
                }
            }
        }
    }

    private static int endOfCompound(Phrase one, int word, Credits several, int first) {
        Phrase parts = several.text;
        int from = parts.starts[first];
        int end = first;
        while (end < parts.words && several.isFree(end) && parts.starts[end] - from < one.lengthOf(word)) {
            end++;
        }
        boolean isEqual = Arrays.equals(
                one.letters, one.starts[word], one.starts[word + 1], parts.letters, from, parts.starts[end]);
        return isEqual ? end : first;
    }

    /** Two words with a letter between them: a link, as in German, or a slip for the space. */
    private static int endOfLinkedPair(Phrase one, int word, Credits several, int first) {
        Phrase parts = several.text;
        int head = parts.lengthOf(first);
        int tail = parts.lengthOf(first + 1);
        int from = one.starts[word];
        int middle = parts.starts[first + 1];
        boolean isLinked = one.lengthOf(word) == head + 1 + tail
                && head + tail >= MIN_RUN
                && several.isFree(first + 1)
                && !one.isDigits(word)
                && Arrays.equals(one.letters, from, from + head, parts.letters, middle - head, middle)
                && Arrays.equals(
                        one.letters, from + head + 1, from + head + 1 + tail, parts.letters, middle, middle + tail);
        return isLinked ? first + 2 : first;
    }

    /** Short words in between need give no initial. */
    private static int endOfAcronym(Phrase one, int word, Credits several, int first) {
        if (one.lengthOf(word) < 2 || one.isDigits(word)) {
            return first;
        }
        int at = one.starts[word];
        for (int part = first; part < several.text.words; part++) {
            if (several.isFree(part) && several.text.initialOf(part) == one.letters[at]) {
                if (++at == one.starts[word + 1]) {
                    return part + 1;
                }
            } else if (several.text.lengthOf(part) > MAX_SKIPPED_LETTERS || several.text.isDigits(part)) {
                break;
            }
        }
        return first;
    }

    private void pairLikeWord(int word, float least) {
        boolean isKnown = counts.countOfWord(left.text, word) > 0;
        int best = -1;
        float most = least;
        for (int other = 0; other < right.text.words; other++) {
            boolean areNumbers = right.text.isDigits(other) || (left.text.isNumber(word) && right.text.isNumber(other));
            if (right.isFree(other) && !areNumbers) {
                float likeness = Math.max(
                        spellings.asTypo(left.text, word, right.text, other, isKnown),
                        Math.max(
                                Spellings.asAbbreviation(left.text, word, right.text, other),
                                Spellings.asAbbreviation(right.text, other, left.text, word)));
                if (likeness > most) {
                    best = other;
                    most = likeness;
                }
            }
        }
        if (best >= 0) {
            left.pair(word, most);
            right.pair(best, most);
            // A misspelt word is rare, but tells no more than the word that was meant.
            float weight = Math.min(left.weights[word], right.weights[best]);
            left.weights[word] = weight;
            right.weights[best] = weight;
        }
    }

    /** For compounds, and scripts without spaces: the share of a word that lies in long runs of the other's free words. */
    private static void creditSharedRuns(Credits side, Credits other) {
        Phrase text = side.text;
        for (int word = 0; word < text.words; word++) {
            if (side.isFree(word) && !text.isDigits(word)) {
                int end = text.starts[word + 1];
                int shared = 0;
                for (int at = text.starts[word]; at + MIN_RUN <= end; ) {
                    int run = longestRun(text.letters, at, end, other);
                    shared += run >= MIN_RUN ? run : 0;
                    at += run >= MIN_RUN ? run : 1;
                }
                side.shares[word] = SHARED_RUN * shared / text.lengthOf(word);
            }
        }
    }

    private static int longestRun(int[] letters, int from, int to, Credits other) {
        int longest = 0;
        Phrase text = other.text;
        for (int word = 0; word < text.words; word++) {
            if (other.isFree(word) && (text.letterSets[word] & 1L << letters[from]) != 0) {
                for (int start = text.starts[word]; start < text.starts[word + 1]; start++) {
                    int run = 0;
                    int most = Math.min(to - from, text.length - start);
                    while (run < most && letters[from + run] == text.letters[start + run]) {
                        run++;
                    }
                    longest = Math.max(longest, run);
                }
            }
        }
        return longest;
    }
}
