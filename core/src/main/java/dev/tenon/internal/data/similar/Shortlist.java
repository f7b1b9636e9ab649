package dev.tenon.internal.data.similar;

import java.util.Arrays;

/**
 * Finds the texts that share most of a text's rarest tokens. A text's promise depends on no other text in its index, so
 * the best of several indexes' lists are the list that one index of them all would give.
 */
final class Shortlist {
    static final int LENGTH = TextIndex.SMALL_GROUP;

    /** With each token's weight under 128, a sum fits a {@code char}. */
    private static final int MAX_READ_TOKENS = 128;

    private final TokenCounts counts;
    private final TextIndex index;
    private final Tokens tokens;
    private final long[] byRarity = new long[Tokens.MAX_TOKENS];
    private final char[] shared;
    private int[] seen = new int[1024];

    /** From the most promising, and in a tie from the first. */
    final int[] texts = new int[LENGTH];

    final int[] promises = new int[LENGTH];
    int count;

    Shortlist(TokenCounts counts, TextIndex index) {
        this.counts = counts;
        this.index = index;
        this.tokens = new Tokens(counts);
        this.shared = new char[index.texts()];
    }

    void find(Phrase phrase, TextIndex.Group group) {
        count = 0;
        if (group.texts() <= TextIndex.SMALL_GROUP) {
            for (int text = group.from(); text < group.to(); text++) {
                offer(text, 0);
            }
            return;
        }
        tokens.read(phrase);
        int found = readRarest(group.from(), group.to(), counts.effortAmong(group.texts()));
        int ownSize = 2 * tokens.count;
        for (int at = 0; at < found; at++) {
            int text = seen[at];
            int sum = shared[text] << 12;
            shared[text] = 0;
            if (count < LENGTH || sum >= (long) promises[LENGTH - 1] * ownSize) {
                offer(text, sum / (ownSize + index.sizeOf(text)));
            }
        }
    }

    private int readRarest(int from, int to, long effort) {
        int known = 0;
        for (int at = 0; at < tokens.count; at++) {
            long uses = counts.countOf(tokens.values[at]);
            if (uses > 0 && uses <= effort) {
                byRarity[known++] = uses << Integer.SIZE | tokens.values[at];
            }
        }
        Arrays.sort(byRarity, 0, known);
        int found = 0;
        long spent = 0;
        for (int at = 0; at < Math.min(known, MAX_READ_TOKENS); at++) {
            int uses = (int) (byRarity[at] >>> Integer.SIZE);
            spent += uses;
            if (spent > effort) {
                break;
            }
            int token = (int) byRarity[at];
            int weight = (int) (3 * counts.weightOf(uses, 0));
            found = read(index.firstEntry(token, from), index.firstEntry(token, to), weight, found);
        }
        return found;
    }

    private int read(int firstEntry, int endEntry, int weight, int foundBefore) {
        int found = foundBefore;
        if (found + endEntry - firstEntry >= seen.length) {
            seen = Arrays.copyOf(seen, 2 * (found + endEntry - firstEntry));
        }
        int[] entries = index.entries();
        for (int entry = firstEntry; entry < endEntry; entry++) {
            int text = entries[entry];
            int before = shared[text];
            shared[text] = (char) (before + weight);
            seen[found] = text;
            found += (before - 1) >>> 31;
        }
        return found;
    }

    private void offer(int text, int promise) {
        int place = count;
        while (place > 0
                && (promises[place - 1] < promise || (promises[place - 1] == promise && texts[place - 1] > text))) {
            place--;
        }
        if (place < LENGTH) {
            count = Math.min(LENGTH, count + 1);
            System.arraycopy(texts, place, texts, place + 1, count - 1 - place);
            System.arraycopy(promises, place, promises, place + 1, count - 1 - place);
            texts[place] = text;
            promises[place] = promise;
        }
    }
}
