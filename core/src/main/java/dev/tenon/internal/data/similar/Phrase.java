package dev.tenon.internal.data.similar;

import dev.tenon.internal.data.key.NameKeyEncoder;
import dev.tenon.internal.data.row.KeyHasher;

/**
 * A reusable view of a text as words. A run of digits is a word, and so is each character of a script that writes a
 * syllable with one.
 */
final class Phrase {
    /** The rest of a longer text counts only towards whether two are equal. */
    static final int MAX_LETTERS = 500;

    /** Such a character tells about as much as this many letters. */
    static final int SYLLABLE_WIDTH = 2;

    private static final int LETTER = 0;
    private static final int DIGIT = 1;
    private static final int SYLLABLE = 2;
    private static final int KANA = 3;
    private static final int BETWEEN_WORDS = -1;
    private static final long ODD = 0x9E3779B97F4A7C15L;

    final int[] letters = new int[MAX_LETTERS];

    /** Where each word starts among the letters, and after the last where they end. */
    final int[] starts = new int[MAX_LETTERS + 1];

    /** Equal for equal words, and for a number in any spelling. */
    final long[] hashes = new long[MAX_LETTERS];

    /** A bit for each of a word's letters, to rule out most pairs of words at once. */
    final long[] letterSets = new long[MAX_LETTERS];

    private final byte[] kinds = new byte[MAX_LETTERS];
    private final boolean[] numbers = new boolean[MAX_LETTERS];

    int words;
    int length;

    /** From this word on the text is in brackets, or after them. */
    int firstAside;

    /** Equal for texts that are equal under {@code --match name}. */
    long nameHash;

    long legalFormHash;

    /** Takes what {@link NameKeyEncoder#appendWords} wrote. */
    void read(byte[] bytes, int from) {
        words = 0;
        length = 0;
        nameHash = 0;
        firstAside = MAX_LETTERS;
        int previous = BETWEEN_WORDS;
        int at = from;
        while (bytes[at] != NameKeyEncoder.END_OF_NAME) {
            int letter = bytes[at++];
            if (letter < 0) {
                letter &= letter >= (byte) 0xF0 ? 0x07 : letter >= (byte) 0xE0 ? 0x0F : 0x1F;
                while ((bytes[at] & 0xC0) == 0x80) {
                    letter = letter << 6 | (bytes[at++] & 0x3F);
                }
            }
            if (letter == ' ' || letter == NameKeyEncoder.ASIDE) {
                firstAside = letter == ' ' ? firstAside : words;
                previous = BETWEEN_WORDS;
                continue;
            }
            nameHash = extend(nameHash, letter);
            if (length < MAX_LETTERS) {
                int kind = kindOf(letter);
                if (kind != previous || kind == SYLLABLE) {
                    kinds[words] = (byte) kind;
                    starts[words++] = length;
                }
                previous = kind;
                letters[length++] = letter;
            }
        }
        starts[words] = length;
        legalFormHash = 0;
        while (bytes[++at] != NameKeyEncoder.END_OF_NAME) {
            legalFormHash = extend(legalFormHash, bytes[at]);
        }
        for (int word = 0; word < words; word++) {
            describe(word);
        }
    }

    private void describe(int word) {
        long hash = 0;
        long letterSet = 0;
        for (int at = starts[word]; at < starts[word + 1]; at++) {
            hash = extend(hash, letters[at]);
            letterSet |= 1L << letters[at];
        }
        long number = Numerals.valueOf(letters, starts[word], starts[word + 1]);
        numbers[word] = number != Numerals.NONE;
        hashes[word] = numbers[word] ? KeyHasher.mix(~number) : hash;
        letterSets[word] = letterSet;
    }

    static long extend(long hash, long more) {
        long product = (hash + more) * ODD;
        return product ^ (product >>> 29);
    }

    private static int kindOf(int letter) {
        if (letter < 0x80) {
            return letter >= '0' && letter <= '9' ? DIGIT : LETTER;
        }
        if (isSyllable(letter)) {
            return SYLLABLE;
        }
        return letter >= 0x3041 && letter <= 0x30FF ? KANA : Character.isDigit(letter) ? DIGIT : LETTER;
    }

    /** Han and Hangul. */
    static boolean isSyllable(int letter) {
        return letter >= 0x3000 && ((letter >= 0xAC00 && letter <= 0xD7A3) || Character.isIdeographic(letter));
    }

    int lengthOf(int word) {
        return starts[word + 1] - starts[word];
    }

    int initialOf(int word) {
        return letters[starts[word]];
    }

    boolean isDigits(int word) {
        return kinds[word] == DIGIT;
    }

    /** In digits or in numerals, which may be letters too. */
    boolean isNumber(int word) {
        return numbers[word];
    }

    boolean isSyllableAt(int word) {
        return kinds[word] == SYLLABLE;
    }
}
