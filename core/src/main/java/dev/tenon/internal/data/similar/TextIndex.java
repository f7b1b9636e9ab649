package dev.tenon.internal.data.similar;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import java.util.function.IntFunction;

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

    /** Each token's end among the entries, once they are filled in. */
    private final int[] ends;

    private int[] entries = new int[0];
    private int texts;

    /** The texts {@code from} one {@code to} another, which are all or part of a group of so many {@code texts}. */
    public record Group(int from, int to, long texts) {}

    public TextIndex(TokenCounts counts, int texts, int wordBytes) {
        this.counts = counts;
        this.words = new Block(wordBytes);
        this.wordStarts = new int[texts];
        this.sizes = new byte[texts];
        this.ends = new int[counts.size()];
    }

    /** What a text costs at most, with each search's room for it. */
    public static long costOf(int wordBytes, int tokens, int searches) {
        return wordBytes + (long) Integer.BYTES * (tokens + 1) + 1 + (long) Character.BYTES * searches;
    }

    /** Takes a text's {@linkplain dev.tenon.internal.data.key.NameKeyEncoder#appendWords words}. */
    public void add(Value textWords) {
        wordStarts[texts++] = words.length();
        textWords.appendTo(words);
    }

    /** Ends the adding, given the group of each text. Any number of threads may then search. */
    public void finish(IntFunction<Group> groups) {
        enter(groups, /* onlyCounts= */ true);
        int total = 0;
        for (int token = 0; token < ends.length; token++) {
            int count = ends[token];
            ends[token] = total;
            total += count;
        }
        entries = new int[total];
        enter(groups, /* onlyCounts= */ false);
    }

    private void enter(IntFunction<Group> groups, boolean onlyCounts) {
        Phrase phrase = new Phrase();
        Tokens tokens = new Tokens(counts);
        for (int next = 0; next < texts; ) {
            Group group = groups.apply(next);
            long effort = counts.effortAmong(group.texts);
            for (int text = group.from; text < group.to && group.texts > SMALL_GROUP; text++) {
                read(text, phrase);
                tokens.read(phrase);
                enter(text, tokens, effort, onlyCounts);
            }
            next = group.to;
        }
    }

    /** A token that is too common for any search to read is left out. */
    private void enter(int text, Tokens tokens, long effort, boolean onlyCounts) {
        sizes[text] = (byte) Math.min(Byte.MAX_VALUE, tokens.count / 2);
        for (int index = 0; index < tokens.count; index++) {
            int token = tokens.values[index];
            if (counts.countOf(token) <= effort) {
                int entry = ends[token]++;
                if (!onlyCounts) {
                    entries[entry] = text;
                }
            }
        }
    }

    void read(int text, Phrase into) {
        into.read(words.bytes(), wordStarts[text]);
    }

    int texts() {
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
