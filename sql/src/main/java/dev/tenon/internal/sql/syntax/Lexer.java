package dev.tenon.internal.sql.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a query by the rules of standard SQL. JSqlParser's own lexer serves many dialects at once: to it, two blank
 * lines end a statement, {@code //} hides the rest of a line, and {@code low} cannot be a column.
 */
final class Lexer {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final List<String> LONG_SYMBOLS = List.of("<=>", "<=", ">=", "<>", "!=", "==", "||", "&&", "::");

    private final String query;
    private final Matcher number;
    private final List<Lexeme> lexemes = new ArrayList<>();
    private int position;
    private int line = 1;
    private int lineStart;

    private Lexer(String query) {
        this.query = query;
        this.number = NUMBER.matcher(query);
    }

    /** The last is of type END. */
    static List<Lexeme> split(String query) {
        Lexer lexer = new Lexer(query);
        while (lexer.position < query.length()) {
            lexer.readNext();
        }
        lexer.add(Lexeme.Type.END, "", query.length());
        return lexer.lexemes;
    }

    private void readNext() {
        char first = query.charAt(position);
        if (Character.isWhitespace(first) || Character.isSpaceChar(first)) {
            advanceTo(position + 1);
        } else if (query.startsWith("--", position)) {
            skipLineComment();
        } else if (query.startsWith("/*", position)) {
            skipBlockComment();
        } else if (first == '\'' || first == '"' || first == '`') {
            readQuoted(first);
        } else if (startsNumber(first)) {
            add(Lexeme.Type.NUMBER, number.group(), number.end());
        } else if (isInWord(position)) {
            readWord();
        } else {
            readSymbol();
        }
    }

    private void skipLineComment() {
        while (position < query.length() && query.charAt(position) != '\n' && query.charAt(position) != '\r') {
            position++;
        }
    }

    private void skipBlockComment() {
        if (query.startsWith("/*+", position) || query.startsWith("/*!", position)) {
            throw here(Lexeme.Type.SYMBOL, "").unsupported("a hint in a comment");
        }
        int end = position;
        int depth = 0;
        do {
            if (end >= query.length()) {
                throw here(Lexeme.Type.SYMBOL, "").error("this comment is never closed");
            }
            int change = query.startsWith("/*", end) ? 1 : query.startsWith("*/", end) ? -1 : 0;
            depth += change;
            end += change == 0 ? 1 : 2;
        } while (depth > 0);
        advanceTo(end);
    }

    private void readQuoted(char quote) {
        String mark = String.valueOf(quote);
        int close = query.indexOf(quote, position + 1);
        while (close >= 0 && query.startsWith(mark, close + 1)) {
            close = query.indexOf(quote, close + 2);
        }
        if (close < 0) {
            throw here(Lexeme.Type.SYMBOL, "").error("this " + mark + " is never closed");
        }
        String text = query.substring(position + 1, close).replace(mark + mark, mark);
        add(quote == '\'' ? Lexeme.Type.STRING : Lexeme.Type.QUOTED_NAME, text, close + 1);
    }

    /** In {@code t.1} the digit is a column's position, and {@code 2020_sales} is a name. */
    private boolean startsNumber(char first) {
        Lexeme last = lexemes.isEmpty() ? here(Lexeme.Type.END, "") : lexemes.get(lexemes.size() - 1);
        boolean qualifies =
                first == '.' && (last.type() == Lexeme.Type.QUOTED_NAME || (position > 0 && isInWord(position - 1)));
        return !qualifies
                && !last.is(".")
                && number.region(position, query.length()).lookingAt()
                && !isInWord(number.end());
    }

    private void readWord() {
        int end = position;
        while (isInWord(end)) {
            end = query.offsetByCodePoints(end, 1);
        }
        add(Lexeme.Type.WORD, query.substring(position, end), end);
    }

    private boolean isInWord(int at) {
        return at < query.length()
                && Character.isUnicodeIdentifierPart(query.codePointAt(at))
                && !Character.isISOControl(query.codePointAt(at));
    }

    private void readSymbol() {
        String symbol = Character.toString(query.codePointAt(position));
        for (String longer : LONG_SYMBOLS) {
            if (longer.length() > symbol.length() && query.startsWith(longer, position)) {
                symbol = longer;
            }
        }
        add(Lexeme.Type.SYMBOL, symbol, position + symbol.length());
    }

    private Lexeme here(Lexeme.Type type, String text) {
        return new Lexeme(type, text, line, position - lineStart + 1);
    }

    private void add(Lexeme.Type type, String text, int end) {
        lexemes.add(here(type, text));
        advanceTo(end);
    }

    private void advanceTo(int end) {
        for (; position < end; position++) {
            char character = query.charAt(position);
            if (character == '\n' || (character == '\r' && !query.startsWith("\n", position + 1))) {
                line++;
                lineStart = position + 1;
            }
        }
    }
}
