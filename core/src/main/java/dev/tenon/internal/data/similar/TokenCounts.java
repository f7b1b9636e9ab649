package dev.tenon.internal.data.similar;

/**
 * How many of a table's texts have each token. A token is a place in this table, whose size goes by the number of rows
 * alone, so that tokens that share a place do so in any memory.
 */
public final class TokenCounts {
    private static final int MIN_SIZE = 1 << 16;
    private static final int MAX_SIZE = 1 << 20;
    private static final int PLACES_PER_ROW = 1 << 10;

    /** A small table says little of what is rare, so it is taken with so many imagined texts. */
    private static final int IMAGINED_TEXTS = 100;

    /** How many of those have a given word, by its length: short words are common in any language. */
    private static final float[] IMAGINED_COUNTS = {0, 8, 8, 4, 1, 0};

    /** A search reads at most so many entries of the index, and more only with the root of the texts' number. */
    private static final int MIN_EFFORT = 1500;

    private static final int EFFORT_PER_ROOT = 8;

    private final int[] counts;

    /** Apart from the other tokens, whose number would make every word seem known. */
    private final int[] wordCounts;

    private final Phrase phrase = new Phrase();
    private final Tokens tokens;
    private long texts;

    public TokenCounts(long rows) {
        long places = Math.min(MAX_SIZE, Math.max(MIN_SIZE, rows * PLACES_PER_ROW));
        counts = new int[Integer.highestOneBit((int) places)];
        wordCounts = new int[counts.length / 2];
        tokens = new Tokens(this);
    }

    /**
     * Counts a text's {@linkplain dev.tenon.internal.data.key.NameKeyEncoder#appendWords words}. One thread counts all,
     * before any is searched for.
     *
     * @return how many tokens it has
     */
    public int add(byte[] words, int from) {
        phrase.read(words, from);
        tokens.read(phrase);
        for (int index = 0; index < tokens.count; index++) {
            increment(counts, tokens.values[index]);
        }
        for (int word = 0; word < phrase.words; word++) {
            increment(wordCounts, placeOf(phrase, word));
        }
        texts++;
        return tokens.count;
    }

    private static void increment(int[] table, int place) {
        table[place] = Math.min(table[place], Integer.MAX_VALUE - 1) + 1;
    }

    private int placeOf(Phrase text, int word) {
        return Tokens.of(text.hashes[word], wordCounts.length - 1);
    }

    /** With what an index takes beside its texts. */
    public long sizeBytes() {
        return (long) Integer.BYTES * (2L * counts.length + wordCounts.length);
    }

    int size() {
        return counts.length;
    }

    int countOf(int token) {
        return counts[token];
    }

    int countOfWord(Phrase text, int word) {
        return wordCounts[placeOf(text, word)];
    }

    /** Whether the texts are too few to tell a name from the words that many names have. */
    boolean areFew() {
        return texts < IMAGINED_TEXTS;
    }

    boolean isUnheardOf(Phrase text, int word) {
        return !areFew() && countOfWord(text, word) == 0;
    }

    /** How much a word tells: the logarithm of its rarity. */
    float weightOfWord(Phrase text, int word) {
        int length = text.isSyllableAt(word) || text.isDigits(word) ? IMAGINED_COUNTS.length : text.lengthOf(word);
        return weightOf(countOfWord(text, word), IMAGINED_COUNTS[Math.min(length, IMAGINED_COUNTS.length - 1)]);
    }

    float weightOf(int count, float imaginedCount) {
        return log2(1 + (texts + IMAGINED_TEXTS) / (Math.max(1, count) + imaginedCount));
    }

    /** To within a hundredth, from the number's bits. Unlike {@code Math.log} it is the same on every machine. */
    private static float log2(float value) {
        int bits = Float.floatToRawIntBits(value);
        float fraction = (bits & 0x7FFFFF) / (float) 0x800000;
        return (bits >> 23) - 127 + fraction + 0.346f * fraction * (1 - fraction);
    }

    /** The effort of a search among some of the texts, as a sum of counts over all of them. */
    long effortAmong(long groupTexts) {
        double entries = Math.max(MIN_EFFORT, EFFORT_PER_ROOT * Math.sqrt((double) groupTexts));
        return (long) (entries * texts / groupTexts);
    }
}
