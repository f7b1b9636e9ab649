package dev.tenon.internal.sql.syntax;

import dev.tenon.UsageException;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.sql.grammar.SqlLexer;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Says in plain words why the parser stopped, and names the SQL that is not supported. */
final class SyntaxErrors {
    private static final Set<String> AGGREGATES = Set.of("COUNT", "SUM", "AVG", "MIN", "MAX");

    private static final String QUOTE_IT = ". If it is a name, put it in double quotes";
    private static final int TOKENS_BEFORE = 3;
    private static final int TOKENS_AFTER = 2;

    private static final Set<Integer> FUNCTION_NAMES =
            Set.of(SqlLexer.WORD, SqlLexer.JOIN_WORD, SqlLexer.UNIT, SqlLexer.DATE, SqlLexer.FIRST, SqlLexer.LAST);

    /**
     * A phrase near the token where the parser stopped, which has {@code @} before it. Any number is {@code 0} and any
     * string {@code '}. The error points at the first group, and the reason may quote the groups.
     */
    private record Phrase(String pattern, String reason) {}

    private static final List<Phrase> PHRASES = List.of(
            new Phrase("; @(\\S+)", "a second statement is not supported"),
            new Phrase("@?(?!ORDER )([A-Z]+) @?BY", "$1 BY is not supported"),
            new Phrase("@?(MINUS) @?SELECT", "MINUS SELECT is not supported"),
            new Phrase("(CROSS|OUTER) @APPLY", "$1 APPLY is not supported"),
            new Phrase("@?(SIMILAR) @?TO", "SIMILAR TO is not supported"),
            new Phrase("@?(WINDOW) @?\\S+ AS", "WINDOW is not supported"),
            new Phrase("\\) @?(OVER)( \\S+)?", "a window (OVER) is not supported"),
            new Phrase("(IS) (?:NOT )?@(TRUE|FALSE|UNKNOWN)", "IS $2 is not supported"),
            new Phrase("@?(TOP|FIRST|SKIP|SAMPLE) @?0", "$1 is not supported"),
            new Phrase("@?(TIME|TIMESTAMPTZ|GLOB) @?'", "$1 '...' is not supported"),
            new Phrase("\\* @(REPLACE|RENAME)", "* $1 is not supported"),
            new Phrase("(?:WHERE|ON|AND|OR|NOT|SELECT) (\\() \\S+ @,", "a row of values in brackets is not supported"),
            new Phrase("LIMIT 0 @(,)", "an OFFSET in LIMIT is not supported"),
            new Phrase("(IN) \\( @SELECT", "IN with a subquery is not supported. Write [NOT] EXISTS"),
            new Phrase("(IN) (?:\\( @\\)|@\\S+)", "IN takes a list of values in brackets"),
            new Phrase("(ESCAPE) @\\S+", "ESCAPE takes one character in single quotes"),
            new Phrase("(EXISTS) (?:\\( )?@\\S+", "EXISTS takes a SELECT in brackets"),
            new Phrase("(?:FROM|JOIN|,) @(\\() SELECT", "a subquery in FROM is not supported"),
            new Phrase("(?:FROM|JOIN) @(\\()", "a bracket in FROM is not supported"),
            new Phrase("\\( @(SELECT)", "a subquery other than [NOT] EXISTS is not supported"),
            new Phrase(
                    "(?:FROM|JOIN) (\\S+) @[./-]\\S*",
                    "a file's name in FROM goes in single quotes, as in FROM 'data/sales.csv'"));

    private SyntaxErrors() {}

    static UsageException explain(SqlText text, List<Token> tokens, Token stop) {
        int index = stop.getTokenIndex();
        for (int earlier = 0; earlier <= index && earlier + 1 < tokens.size(); earlier++) {
            if (isUnknownFunction(tokens, earlier)) {
                return unknownFunction(text, tokens.get(earlier));
            }
        }
        int first = Math.max(0, index - TOKENS_BEFORE);
        StringBuilder near = new StringBuilder(" ");
        for (Token token : tokens.subList(first, Math.min(index + TOKENS_AFTER + 1, tokens.size()))) {
            near.append(token.getTokenIndex() == index ? "@" : "")
                    .append(shapeOf(token))
                    .append(' ');
        }
        for (Phrase phrase : PHRASES) {
            Matcher found = Pattern.compile(" " + phrase.pattern() + " ").matcher(near);
            if (found.find() && found.group().contains("@")) {
                int place = first + near.substring(1, found.start(1)).split(" ", -1).length - 1;
                return text.error(
                        tokens.get(place),
                        found.pattern().matcher(found.group()).replaceFirst(phrase.reason()));
            }
        }
        if (stop.getType() == Token.EOF
                && tokens.get(0).getType() == SqlLexer.SELECT
                && tokens.stream().noneMatch(token -> token.getType() == SqlLexer.FROM)) {
            return text.error(stop, "a query has the form SELECT columns FROM tables");
        }
        // A reserved word may come before a dot, so the parser may have gone one token past it.
        Token before = tokens.get(Math.max(0, index - 1));
        boolean isAlias = index > 1 && tokens.get(index - 2).getType() == SqlLexer.AS;
        Token fault = before.getType() == SqlLexer.RESERVED && !isAlias ? before : stop;
        return text.error(fault, reasonFor(fault));
    }

    /** Aggregates and windows are among these, and their own syntax would otherwise get the blame. */
    private static boolean isUnknownFunction(List<Token> tokens, int index) {
        String name = tokens.get(index).getText().toLowerCase(Locale.ROOT);
        boolean isType = index > 0 && Set.of("AS", "::").contains(SqlText.spelling(tokens.get(index - 1)));
        return FUNCTION_NAMES.contains(tokens.get(index).getType())
                && tokens.get(index + 1).getText().equals("(")
                && !isType
                && !ValueReader.isFunction(name);
    }

    static UsageException unknownFunction(SqlText text, Token name) {
        String called = SqlText.spelling(name);
        String more = AGGREGATES.contains(called)
                ? ": tenon does not group or aggregate"
                : "." + Functions.didYouMean(name.getText());
        return text.error(name, Words.printable(called) + "(...) is not supported" + more);
    }

    private static String shapeOf(Token token) {
        return switch (token.getType()) {
            case SqlLexer.NUMBER -> "0";
            case SqlLexer.STRING -> "'";
            case SqlLexer.QUOTED_NAME, SqlLexer.HINT -> "\"";
            case SqlLexer.MEMBER -> ".";
            default -> SqlText.spelling(token);
        };
    }

    private static String reasonFor(Token stop) {
        return switch (stop.getType()) {
            case Token.EOF -> "syntax error: it ends too soon";
            case SqlLexer.RESERVED, SqlLexer.DISTINCT -> SqlText.spelling(stop) + " is not supported" + QUOTE_IT;
            case SqlLexer.HINT -> "a hint in a comment is not supported";
            case SqlLexer.OTHER_SYMBOL ->
                Words.quoted(stop.getText()) + " is not supported."
                        + " Text goes in straight single quotes, and an unusual name in double quotes";
            default -> "syntax error near " + Words.quoted(stop.getText());
        };
    }
}
