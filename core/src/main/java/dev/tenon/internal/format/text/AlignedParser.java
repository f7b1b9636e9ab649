package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.key.CodePoints;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.words.DisplayWidth;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Rows whose columns are lined up with spaces. */
public final class AlignedParser implements RowParser {
    private static final int TAB_CELLS = 8;

    private final List<Integer> headings;
    private final NullSpellings nulls;
    private final List<Word> words = new ArrayList<>();

    /** A run of text without blanks: where it is in the bytes, and where it stands on the screen. */
    private record Word(int from, int to, int firstCell, int endCell) {}

    AlignedParser(Dialect dialect) {
        this.headings = dialect.headings();
        this.nulls = new NullSpellings(dialect.nulls());
    }

    /** The {@link Dialect#headings} of a header line. */
    public static List<Integer> headingsOf(String header) {
        List<Word> names = new ArrayList<>();
        byte[] bytes = header.getBytes(UTF_8);
        findWords(bytes, 0, bytes.length, names);
        List<Integer> cells = new ArrayList<>();
        for (Word name : names) {
            cells.add(name.firstCell);
            cells.add(name.endCell);
        }
        return List.copyOf(cells);
    }

    @Override
    public int parse(byte[] bytes, int from, int to, boolean endsInput, RowBuilder into) {
        int end = Lines.endOf(bytes, from, to);
        if (end == to && !endsInput) {
            return INCOMPLETE;
        }
        words.clear();
        findWords(bytes, from, end, words);
        boolean oneWordEach = headings.isEmpty() || words.size() == headings.size() / 2;
        int columns = oneWordEach ? words.size() : headings.size() / 2;
        into.clear();
        int next = 0;
        for (int column = 0; column < Math.max(1, columns); column++) {
            int first = next;
            while (next < words.size() && (oneWordEach ? next : columnOf(words.get(next))) <= column) {
                next++;
            }
            if (first == next) {
                into.addNull();
            } else {
                int start = words.get(first).from;
                int stop = words.get(next - 1).to;
                into.add(nulls.kindOf(bytes, start, stop), bytes, start, stop - start);
            }
        }
        return end;
    }

    /** The heading that the word overlaps most, or else the last one that starts before it. */
    private int columnOf(Word word) {
        int best = 0;
        int bestOverlap = 0;
        for (int column = 0; column < headings.size() / 2; column++) {
            int firstCell = headings.get(2 * column);
            int overlap = Math.min(word.endCell, headings.get(2 * column + 1)) - Math.max(word.firstCell, firstCell);
            if (overlap > bestOverlap || (bestOverlap == 0 && firstCell <= word.firstCell)) {
                best = column;
                bestOverlap = Math.max(0, overlap);
            }
        }
        return best;
    }

    private static void findWords(byte[] bytes, int from, int to, List<Word> into) {
        int cell = 0;
        int wordStart = -1;
        int wordCell = 0;
        for (int at = from, length; at < to; at += length) {
            // Invalid bytes are found later, and must not lead past the end of the line.
            boolean fits = at + CodePoints.lengthAt(bytes, at) <= to;
            length = fits ? CodePoints.lengthAt(bytes, at) : 1;
            int codePoint = fits ? CodePoints.at(bytes, at) : '?';
            boolean blank = codePoint == '\t' || Character.getType(codePoint) == Character.SPACE_SEPARATOR;
            if (blank && wordStart >= 0) {
                into.add(new Word(wordStart, at, wordCell, cell));
                wordStart = -1;
            } else if (!blank && wordStart < 0) {
                wordStart = at;
                wordCell = cell;
            }
            cell += codePoint == '\t' ? TAB_CELLS - cell % TAB_CELLS : DisplayWidth.of(codePoint);
            if (into.size() > RowScanner.MAX_COLUMNS) {
                throw new BadRowException("the row has more than " + Words.number(RowScanner.MAX_COLUMNS) + " words");
            }
        }
        if (wordStart >= 0) {
            into.add(new Word(wordStart, to, wordCell, cell));
        }
    }
}
