package dev.tenon.internal.data.similar;

import dev.tenon.internal.data.row.KeyHasher;

/**
 * What a text is found by: its whole name, its words in any order, its initials, each word, each word with either end of its neighbour,
 * and each three letters in a row. The pairs find a name of common words even when one of them is misspelt or cut short.
 */
final class Tokens {
    /** Words of one letter give most for their length: a word, two pairs and a gram each. */
    static final int MAX_TOKENS = 3 + 4 * Phrase.MAX_LETTERS;

    private static final int GRAM_WIDTH = 3;
    private static final int MIN_ACRONYM = 3;
    private static final int RECENT_TOKENS = 2048;
    private static final long GRAM_SEED = 0x51ED270B9F1CL;

    final int[] values = new int[MAX_TOKENS];
    int count;

    private final int mask;

    /** Drops nearly all repeats within a text. Each entry is the text's number and a token. */
    private final long[] recent = new long[RECENT_TOKENS];

    private long texts;

    Tokens(TokenCounts counts) {
        this.mask = counts.size() - 1;
    }

    void read(Phrase phrase) {
        count = 0;
        texts++;
        long anyOrder = 0;
        long acronym = 0;
        for (int word = 0; word < phrase.words; word++) {
            long hash = phrase.hashes[word];
            anyOrder += hash;
            acronym = Phrase.extend(acronym, phrase.initialOf(word));
            add(hash);
            if (word > 0) {
                addPairs(phrase, word, word - 1);
                addPairs(phrase, word - 1, word);
            }
        }
        add(phrase.nameHash);
        add(anyOrder);
        add(phrase.words < MIN_ACRONYM ? anyOrder : acronym);
        addGrams(phrase);
    }

    private void addPairs(Phrase phrase, int word, int neighbour) {
        long hash = phrase.hashes[word];
        add(Phrase.extend(hash, -phrase.initialOf(neighbour)));
        if (phrase.lengthOf(neighbour) > GRAM_WIDTH && !phrase.isDigits(neighbour)) {
            // A typo spares one end of most words.
            add(Phrase.extend(hash, gramAt(phrase, phrase.starts[neighbour])));
            add(Phrase.extend(hash, -gramAt(phrase, phrase.starts[neighbour + 1] - GRAM_WIDTH)));
        }
    }

    void readGrams(Phrase phrase) {
        count = 0;
        texts++;
        addGrams(phrase);
    }

    private void addGrams(Phrase phrase) {
        for (int start = -1; start < phrase.length - 1; start++) {
            add(gramAt(phrase, start));
        }
    }

    /** Grams run across the gaps between words, which people put in different places. */
    private static long gramAt(Phrase phrase, int start) {
        long gram = GRAM_SEED;
        for (int at = start, width = 0; width < GRAM_WIDTH; at++) {
            int letter = at < 0 || at >= phrase.length ? ' ' : phrase.letters[at];
            gram = gram * 0x110001 + letter;
            width += Phrase.isSyllable(letter) ? Phrase.SYLLABLE_WIDTH : 1;
        }
        return gram;
    }

    static int of(long hash, int mask) {
        return (int) (KeyHasher.mix(hash) >>> 20) & mask;
    }

    /** Whether the text has the token. It may overlook one, where many are alike in their last bits. */
    boolean has(int token) {
        return recent[token % RECENT_TOKENS] == (texts << Integer.SIZE | token);
    }

    private void add(long hash) {
        int token = of(hash, mask);
        long entry = texts << Integer.SIZE | token;
        if (recent[token % RECENT_TOKENS] != entry) {
            recent[token % RECENT_TOKENS] = entry;
            values[count++] = token;
        }
    }
}
