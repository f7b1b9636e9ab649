package dev.tenon.internal.planning.bind;

import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.function.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The names in a text that may be an expression. They are needed to find the headers, when
 * the text may yet turn out to be a column's name, and so before it is worth loading a parser.
 */
final class ExpressionText {
    private static final String KEYWORDS =
            " and as between case distinct else end escape false from in interval is like not null or then true when ";

    private final String text;
    private final List<ColumnRef> names = new ArrayList<>();
    private int lastTable = -1;
    private boolean callsFunction;

    ExpressionText(String text, TableNames tables) {
        this.text = text;
        boolean takesTable = false;
        for (int at = 0; at < text.length(); ) {
            int end = endOfWord(text, at);
            if (end == at) {
                at = text.charAt(at) == '\'' ? Math.max(at, text.indexOf('\'', at + 1)) + 1 : at + 1;
                continue;
            }
            String word = ColumnRef.unquote(text.substring(at, end));
            int secondEnd = text.startsWith(".", end) ? endOfWord(text, end + 1) : end;
            boolean isCall = text.startsWith("(", end);
            int table = takesTable || secondEnd > end + 1 ? tables.find(word) : -1;
            lastTable = Math.max(lastTable, table);
            if (table >= 0 && !takesTable) {
                names.add(ColumnRef.parse(tables.get(table) + text.substring(end, secondEnd), tables));
            } else if (table < 0 && !isCall && mayBeName(text.substring(at, end))) {
                names.add(ColumnRef.plainName(word));
                names.add(ColumnRef.plainName(text.substring(at, secondEnd)));
            }
            String function = isCall ? word.toLowerCase(Locale.ROOT) : "";
            takesTable = function.equals("filename") || function.equals("line_number");
            callsFunction |= takesTable
                    || function.equals("cast")
                    || function.equals("nullif")
                    || (isCall && Functions.exists(function));
            at = secondEnd;
        }
    }

    /** False for one word or one name in double quotes, which can only be a column. */
    static boolean mayBeOne(String name) {
        return endOfWord(name, 0) < name.length()
                || List.of("null", "true", "false").contains(name.toLowerCase(Locale.ROOT));
    }

    private static boolean mayBeName(String word) {
        return !ColumnRef.isDigits(word) && !KEYWORDS.contains(" " + word.toLowerCase(Locale.ROOT) + " ");
    }

    static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) || character == '_';
    }

    /** Where the word or quoted name that starts here ends, which is here if there is none. */
    private static int endOfWord(String text, int start) {
        int end = start;
        while (text.startsWith("\"", end) && text.indexOf('"', end + 1) > 0) {
            end = text.indexOf('"', end + 1) + 1;
        }
        boolean isQuoted = end > start;
        while (!isQuoted && end < text.length() && isWordPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    List<ColumnRef> names() {
        return names;
    }

    /** The last of the tables that it names, or -1. */
    int lastTable() {
        return lastTable;
    }

    boolean callsFunction() {
        return callsFunction;
    }

    /** Tells a table of the key that this makes. Its header must hold one of the names, or the whole text. */
    void noteAsKey(int table, Wanted wanted) {
        List<String> spellings = new ArrayList<>();
        for (ColumnRef name : names) {
            if (name.position() > 0 && name.table() == table) {
                wanted.addPosition(name.position());
                return;
            }
            spellings.addAll(name.spellings());
        }
        if (!spellings.isEmpty()) {
            spellings.add(text);
            wanted.addKey(spellings);
        }
    }

    /** Tells each table of the columns that it may have. */
    void noteIn(List<Wanted> tables) {
        for (Wanted table : tables) {
            table.addPossibleName(text);
        }
        for (ColumnRef name : names) {
            name.noteIn(tables);
        }
    }
}
