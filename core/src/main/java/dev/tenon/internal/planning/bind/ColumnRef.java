package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import java.util.ArrayList;
import java.util.List;

/**
 * A column as the user typed it: {@code name}, {@code "name"}, {@code 3}, or one of those after {@code TABLE.}.
 *
 * @param text all of it, which is a name itself if some column is really called that
 * @param table the table that qualifies it, or -1
 * @param position from 1; 0 if it is a name
 */
public record ColumnRef(String text, int table, String name, int position, boolean isStar) {
    private static final int MAX_POSITION_DIGITS = 9;

    public static ColumnRef parse(String typed, TableNames tables) {
        String text = typed.strip();
        if (text.isEmpty()) {
            throw new UsageException("a column's name is missing. Look for a stray comma or equals sign");
        }
        String rest = withoutTable(text, tables);
        int table = rest.length() == text.length() ? -1 : tables.find(text.substring(0, text.indexOf('.')));
        boolean isPosition = rest.length() <= MAX_POSITION_DIGITS && isDigits(rest);
        if (isPosition && Integer.parseInt(rest) == 0) {
            throw new UsageException(
                    "positions count from 1. For a column that is called " + rest + ", put its name in double quotes");
        }
        return new ColumnRef(text, table, unquote(rest), isPosition ? Integer.parseInt(rest) : 0, rest.equals("*"));
    }

    /** What follows {@code TABLE.}, or else all of the text. */
    static String withoutTable(String text, TableNames tables) {
        int dot = text.startsWith("\"") ? -1 : text.indexOf('.');
        boolean isQualified = dot > 0 && dot + 1 < text.length() && tables.find(text.substring(0, dot)) >= 0;
        return isQualified ? text.substring(dot + 1) : text;
    }

    static ColumnRef plainName(String name) {
        return new ColumnRef(name, -1, name, 0, /* isStar= */ false);
    }

    static boolean isDigits(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) < '0' || text.charAt(index) > '9') {
                return false;
            }
        }
        return true;
    }

    public static String unquote(String name) {
        boolean quoted = name.length() >= 2 && name.startsWith("\"") && name.endsWith("\"");
        return quoted ? name.substring(1, name.length() - 1).replace("\"\"", "\"") : name;
    }

    /** A name as it must be typed. */
    public static String quote(String name) {
        boolean plain = !isDigits(name) && name.indexOf(',') < 0 && name.indexOf('=') < 0 && !name.startsWith("\"");
        return plain ? name : "\"" + name.replace("\"", "\"\"") + "\"";
    }

    /** Splits at a separator, except inside double quotes that start a name. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        for (int start = 0; start <= text.length(); ) {
            int end = endOfName(text, start, "" + separator);
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        return parts;
    }

    /** Where the next of some separators is, outside double quotes that start a name; or the end. */
    static int endOfName(String text, int start, String separators) {
        boolean quoted = false;
        boolean mayOpen = true;
        int at = start;
        for (; at < text.length() && (quoted || separators.indexOf(text.charAt(at)) < 0); at++) {
            char character = text.charAt(at);
            if (character == '"' && (quoted || mayOpen)) {
                // A doubled quote closes and opens again.
                quoted = !quoted;
                mayOpen = true;
            } else if (!quoted) {
                mayOpen = ",=.".indexOf(character) >= 0 || (mayOpen && character == ' ');
            }
        }
        return at;
    }

    boolean isQualified() {
        return table >= 0;
    }

    /** The whole text as one name. */
    ColumnRef asPlainName() {
        return plainName(text);
    }

    /** Digits with no table are a name, such as a year, if a column has it and no table has so many columns. */
    ColumnRef refusingBarePosition(String usage, TableNames tables, Catalog catalog) {
        if (position > 0 && !isQualified()) {
            if (catalog.isOnlyAName(this, 0, catalog.tableCount())) {
                return asPlainName();
            }
            throw new UsageException(
                    usage + " " + text + ": a position needs its table, as in " + tables.get(0) + "." + position);
        }
        return this;
    }

    /** Tells each table how this, which is no key, may refer to it. */
    void noteIn(List<Wanted> tables) {
        if (position > 0 && isQualified()) {
            tables.get(table).addPosition(position);
        } else if (!isStar) {
            for (Wanted wanted : tables) {
                wanted.addPossibleName(isQualified() ? text : name);
            }
            if (isQualified()) {
                tables.get(table).addName(spellings());
            }
        }
    }

    /** The names under which its table may have it. */
    List<String> spellings() {
        return isQualified() ? List.of(name, text) : List.of(name);
    }
}
