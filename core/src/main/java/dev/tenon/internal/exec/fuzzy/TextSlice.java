package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.data.similar.Search;
import dev.tenon.internal.data.similar.TextIndex;
import dev.tenon.internal.data.similar.TokenCounts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some neighbouring right texts, in memory and indexed. Any number of threads may search it. */
final class TextSlice {
    private final RightTexts.Cut cut;
    private final long firstNumber;
    private final TokenCounts counts;
    private final TextIndex index;

    /** Each text after its group. */
    private final Block keys;

    private final int[] groupStarts;
    private final int[] textStarts;
    private final long[] firstRows;

    /** Takes the cut's texts, of which the first has that number among all. */
    TextSlice(RightTexts.Cut cut, DistinctTexts texts, long firstNumber, TokenCounts counts) {
        this.cut = cut;
        this.firstNumber = firstNumber;
        this.counts = counts;
        this.index = new TextIndex(counts, cut.texts, cut.wordBytes);
        this.keys = new Block(cut.keyBytes);
        this.groupStarts = new int[cut.texts + 1];
        this.textStarts = new int[cut.texts];
        this.firstRows = new long[cut.texts];
        for (int text = 0; text < cut.texts && texts.advance(); text++) {
            texts.group.appendTo(keys);
            textStarts[text] = keys.length();
            texts.text.appendTo(keys);
            groupStarts[text + 1] = keys.length();
            firstRows[text] = texts.firstRow;
            index.add(texts.words);
        }
        index.finish(text -> find(groupOf(text)));
    }

    static long costOf(int keyBytes, int wordBytes, int tokens, int workers) {
        return keyBytes + 2 * Integer.BYTES + Long.BYTES + TextIndex.costOf(wordBytes, tokens, workers);
    }

    Search newSearch() {
        return new Search(counts, index, this::text);
    }

    private Candidate.Text text(int text) {
        byte[] spelling = Arrays.copyOfRange(keys.bytes(), textStarts[text], groupStarts[text + 1]);
        return new Candidate.Text(firstNumber + text, firstRows[text], spelling);
    }

    /** Null for the last slice, which answers for all the groups that are left. */
    @Nullable
    Value lastGroup() {
        return cut.isLast ? null : groupOf(cut.texts - 1);
    }

    private Value groupOf(int text) {
        Value group = new Value();
        group.set(Kind.TEXT, keys.bytes(), groupStarts[text], textStarts[text] - groupStarts[text]);
        return group;
    }

    /** Its part of a group, which may be empty. */
    TextIndex.Group find(Value group) {
        int from = firstGroupAfter(group, -1);
        int to = firstGroupAfter(group, 0);
        long texts =
                from == to ? 0 : from == 0 ? cut.firstGroup.texts : to == cut.texts ? cut.lastGroup.texts : to - from;
        return new TextIndex.Group(from, to, texts);
    }

    /** Whether the next slice has more of the group. */
    boolean goesOn(TextIndex.Group group) {
        return !cut.endsGroup && group.to() == cut.texts && group.from() < group.to();
    }

    /** The first text whose group's order, against this one, has a sign above {@code sign}. */
    private int firstGroupAfter(Value group, int sign) {
        int low = 0;
        for (int high = cut.texts; low < high; ) {
            int middle = (low + high) >>> 1;
            if (Integer.signum(compare(groupStarts[middle], textStarts[middle], group)) > sign) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    Candidate.@Nullable Text findIdentical(Value text, TextIndex.Group group) {
        for (int low = group.from(), high = group.to(); low < high; ) {
            int middle = (low + high) >>> 1;
            int order = compare(textStarts[middle], groupStarts[middle + 1], text);
            if (order == 0) {
                return text(middle);
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle;
        }
        return null;
    }

    private int compare(int from, int to, Value other) {
        return Arrays.compareUnsigned(keys.bytes(), from, to, other.bytes(), other.from(), other.to());
    }
}
