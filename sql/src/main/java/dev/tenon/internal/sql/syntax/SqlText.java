package dev.tenon.internal.sql.syntax;

import dev.tenon.UsageException;
import dev.tenon.internal.sql.grammar.SqlLexer;
import dev.tenon.internal.sql.grammar.SqlParser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** A query or an expression as it was written. It runs the parser, and gives errors their place. */
final class SqlText extends BaseErrorListener {
    private static final int MAX_BRACKETS = 64;

    /** A bracket takes up to five rules. NOT, a sign and CASE nest without one. */
    private static final int MAX_RULES = 6 * MAX_BRACKETS;

    private final String text;
    private final String subject;
    private final CommonTokenStream tokens;

    /** @param subject what errors call it */
    SqlText(String text, String subject) {
        this.text = text;
        this.subject = subject;
        this.tokens = new CommonTokenStream(new SqlLexer(CharStreams.fromString(text)));
        if (tokens.LA(1) == Token.EOF) {
            throw new UsageException(subject + " is empty");
        }
        checkBrackets();
        tokens.seek(0);
    }

    /** Token by token, as the lexer reads to the end of the text for each comment that is not closed. */
    private void checkBrackets() {
        Deque<Token> open = new ArrayDeque<>();
        for (; tokens.LA(1) != Token.EOF; tokens.consume()) {
            Token token = tokens.LT(1);
            if (token.getType() == SqlLexer.UNCLOSED) {
                throw error(token, "this " + token.getText() + " is never closed");
            } else if (token.getText().equals("(")) {
                open.push(token);
            } else if (token.getText().equals(")") && open.poll() == null) {
                throw error(token, "this ) closes nothing");
            }
            if (open.size() > MAX_BRACKETS) {
                throw error(token, "brackets are nested more than " + MAX_BRACKETS + " deep");
            }
        }
        if (!open.isEmpty()) {
            throw error(open.peek(), "this ( is never closed");
        }
    }

    /** It stops at the first error. */
    SqlParser parser() {
        SqlParser parser = new SqlParser(tokens) {
            @Override
            public void enterRule(ParserRuleContext rule, int state, int ruleIndex) {
                super.enterRule(rule, state, ruleIndex);
                checkDepth(rule);
            }

            @Override
            public void enterRecursionRule(ParserRuleContext rule, int state, int ruleIndex, int precedence) {
                super.enterRecursionRule(rule, state, ruleIndex, precedence);
                checkDepth(rule);
            }
        };
        parser.removeErrorListeners();
        parser.addErrorListener(this);
        return parser;
    }

    private void checkDepth(ParserRuleContext rule) {
        if (rule.depth() > MAX_RULES) {
            throw tooDeep(rule.getStart());
        }
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> parser, Object token, int line, int column, String message, RecognitionException cause) {
        throw SyntaxErrors.explain(this, tokens.getTokens(), (Token) token);
    }

    /** A part of the text, on one line. */
    String of(ParserRuleContext rule) {
        Interval span =
                Interval.of(rule.getStart().getStartIndex(), rule.getStop().getStopIndex());
        return rule.getStart().getInputStream().getText(span).replaceAll("\\s*\\R\\s*", " ");
    }

    /** A name or a string without its quotes. */
    static String unquote(String token) {
        String quote = token.substring(0, 1);
        return "'\"`".contains(quote) ? token.substring(1, token.length() - 1).replace(quote + quote, quote) : token;
    }

    static String spelling(Token token) {
        return token.getText().toUpperCase(Locale.ROOT);
    }

    UsageException error(Token token, String reason) {
        String[] lines = text.substring(0, text.offsetByCodePoints(0, token.getStartIndex()))
                .split("\r\n|\r|\n", -1);
        int column = lines[lines.length - 1].length() + 1;
        return new UsageException(subject + ", line " + lines.length + ", column " + column + ": " + reason);
    }

    UsageException tooDeep(Token token) {
        return error(token, "this is nested too deeply");
    }
}
