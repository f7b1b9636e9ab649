package dev.tenon.internal.sql.syntax;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Words;
import java.util.Locale;

/**
 * One word, literal or symbol of a query.
 *
 * @param text without its quotes
 * @param line from 1, as is the column
 */
record Lexeme(Type type, String text, int line, int column) {
    enum Type {
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        SYMBOL,
        END
    }

    /** A word in capitals or a symbol; empty for anything else. */
    String spelling() {
        return type == Type.WORD || type == Type.SYMBOL ? text.toUpperCase(Locale.ROOT) : "";
    }

    boolean is(String spelling) {
        return spelling().equals(spelling);
    }

    UsageException error(String reason) {
        return new UsageException("the query, line " + line + ", column " + column + ": " + reason);
    }

    UsageException unsupported(String what) {
        return error(what + " is not supported");
    }

    UsageException unsupported(String what, String advice) {
        return error(what + " is not supported. " + advice);
    }

    UsageException syntaxError() {
        return error(type == Type.END ? "syntax error: it ends too soon" : "syntax error near " + Words.quoted(text));
    }
}
