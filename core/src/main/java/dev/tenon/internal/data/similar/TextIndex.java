package dev.tenon.internal.data.similar;

import dev.tenon.internal.data.row.Block;

/**
 * Some texts, numbered from 0, and for each token those that have it. They come in groups, and a search is within one
 * group. A large group may be divided among several indexes.
 */
public final class TextIndex {
    /** A group of so few is not indexed, as all of it is scored. */
    static final int SMALL_GROUP = 12;

    private final TokenCounts counts;
    private final Block words;
    private final int[] wordStarts;
    private final byte[] sizes;
    private final Phrase phrase = new Phrase();
    private final Tokens tokens;

    /** Each token's end among the entries, once they are filled in. */
    private final int[] ends;

    /** For each text, the count of the commonest token that a search in its group may read. */
    private int[] commonest;

    private int[] entries = new int[0];
    private int texts;

    /** The texts {@code from} one {@code to} another, which are all or part of a group of so many {@code texts}. */
    public record Group(int from, int to, long texts) {}

    public TextIndex(TokenCounts counts, int texts, int wordBytes) {
        this.counts = counts;
        this.words = new Block(wordBytes);
        this.wordStarts = new int[texts];
        this.sizes = new byte[texts];
        this.commonest = new int[texts];
        this.tokens = new Tokens(counts);
        this.ends = new int[counts.size()];
    }

    /** What a text costs at most, with each search's room for it. */
    public static long costOf(int wordBytes, int tokens, int searches) {
        return wordBytes + (long) Integer.BYTES * (tokens + 2) + 1 + (long) Character.BYTES * searches;
    }

    /** @param groupTexts the size of its whole group */
    public void add(byte[] bytes, int from, int length, long groupTexts) {
        wordStarts[texts] = words.length();
        words.append(bytes, from, length);
        if (groupTexts > SMALL_GROUP) {
            commonest[texts] = (int) Math.min(Integer.MAX_VALUE, counts.effortAmong(groupTexts));
            readTokens(texts);
            sizes[texts] = (byte) Math.min(Byte.MAX_VALUE, tokens.count / 2);
            for (int index = 0; index < tokens.count; index++) {
                int token = tokens.values[index];
                ends[token] += counts.countOf(token) <= commonest[texts] ? 1 : 0;
            }
        }
        texts++;
    }

    /** Ends the adding. Any number of threads may then search. */
    public void finish() {
        int total = 0;
        for (int token = 0; token < ends.length; token++) {
            int count = ends[token];
            ends[token] = total;
            total += count;
        }
        entries = new int[total];
        for (int text = 0; text < texts; text++) {
            if (commonest[text] > 0) {
                readTokens(text);
                for (int index = 0; index < tokens.count; index++) {
                    int token = tokens.values[index];
                    if (counts.countOf(token) <= commonest[text]) {
                        entries[ends[token]++] = text;
                    }
                }
            }
        }
        commonest = new int[0];
    }

    private void readTokens(int text) {
        read(text, phrase);
        tokens.read(phrase);
    }

    void read(int text, Phrase into) {
        into.read(words.bytes(), wordStarts[text]);
    }

    public int texts() {
        return texts;
    }

    /** About how many tokens it has. */
    int sizeOf(int text) {
        return 2 * sizes[text];
    }

    int[] entries() {
        return entries;
    }

    /** The first of a token's entries that is this text or a later one. */
    int firstEntry(int token, int text) {
        int start = token == 0 ? 0 : ends[token - 1];
        if (text == 0 || text == texts) {
            return text == 0 ? start : ends[token];
        }
        int low = start;
        for (int high = ends[token]; low < high; ) {
            int middle = (low + high) >>> 1;
            if (entries[middle] < text) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
