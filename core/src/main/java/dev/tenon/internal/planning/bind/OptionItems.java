package dev.tenon.internal.planning.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Splits the text of an option into items at commas, and each item into sides at equals signs. Neither splits inside
 * quotes, brackets or CASE. But a column's name may hold any of those, even unpaired, so names are looked for first.
 */
final class OptionItems {
    private final String text;
    private final Predicate<String> isColumn;

    /** One item, as it was typed and in its parts. */
    record Item(String text, List<String> sides) {}

    private OptionItems(String text, Predicate<String> isColumn) {
        this.text = text;
        this.isColumn = isColumn;
    }

    static List<Item> split(List<String> options, Predicate<String> isColumn) {
        List<Item> items = new ArrayList<>();
        for (String option : options) {
            new OptionItems(option, isColumn).addTo(items);
        }
        return items;
    }

    private void addTo(List<Item> items) {
        List<String> sides = new ArrayList<>();
        for (int start = 0; start <= text.length(); ) {
            int end = endOfName(start);
            boolean namesColumn = sides.isEmpty() && isAt(end, '=') && isLastName(end + 1);
            if (!namesColumn && !isColumn.test(text.substring(start, end))) {
                end = endOfExpression(start);
            }
            sides.add(text.substring(start, end));
            if (!isAt(end, '=')) {
                items.add(new Item(String.join("=", sides), List.copyOf(sides)));
                sides.clear();
            }
            start = end + 1;
        }
    }

    private boolean isLastName(int start) {
        int end = endOfName(start);
        return !isAt(end, '=') && isColumn.test(text.substring(start, end));
    }

    private int endOfName(int start) {
        return ColumnRef.endOfName(text, start, ",=");
    }

    private int endOfExpression(int start) {
        int at = start;
        while (at < text.length() && (!isSeparator(at) || endsOperator(at))) {
            at = afterPiece(at);
        }
        return at;
    }

    /** Passes what opens here up to where it closes, or else one character. */
    private int afterPiece(int start) {
        if (isAt(start, '"') || isAt(start, '\'')) {
            int close = isInWord(start - 1) ? -1 : text.indexOf(text.charAt(start), start + 1);
            return Math.max(start, close) + 1;
        }
        boolean isCase = isWord(start, "case");
        int depth = 1;
        for (int at = start + 1; (isCase || isAt(start, '(')) && at < text.length(); ) {
            depth += (isCase ? isWord(at, "case") : isAt(at, '(')) ? 1 : 0;
            depth -= (isCase ? isWord(at, "end") : isAt(at, ')')) ? 1 : 0;
            if (depth == 0) {
                return at + 1;
            }
            at = isAt(at, '"') || isAt(at, '\'') ? afterPiece(at) : at + 1;
        }
        return start + 1;
    }

    private boolean isSeparator(int at) {
        return isAt(at, ',') || isAt(at, '=');
    }

    private boolean endsOperator(int at) {
        return isAt(at, '=') && (isAt(at - 1, '<') || isAt(at - 1, '>') || isAt(at - 1, '!'));
    }

    private boolean isWord(int at, String word) {
        return text.regionMatches(true, at, word, 0, word.length())
                && !isInWord(at - 1)
                && !isInWord(at + word.length());
    }

    private boolean isInWord(int at) {
        return at >= 0 && at < text.length() && ExpressionText.isWordPart(text.charAt(at));
    }

    private boolean isAt(int at, char character) {
        return at >= 0 && at < text.length() && text.charAt(at) == character;
    }
}
