package dev.tenon.internal.sql.syntax;

import dev.tenon.UsageException;
import dev.tenon.internal.sql.syntax.Vocabulary.Role;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.sf.jsqlparser.parser.ASTNodeAccess;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserTokenManager;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.SimpleCharStream;
import net.sf.jsqlparser.parser.StringProvider;
import net.sf.jsqlparser.parser.Token;
import net.sf.jsqlparser.statement.Statement;

/**
 * One run of JSqlParser, in the caller's thread. The parser gets each name and literal as the number of its lexeme, and
 * whoever reads the tree trades those back. One that is never asked for is in a part of the tree that would be ignored.
 */
final class Parse {
    private final List<Lexeme> lexemes;
    private final List<Token> tokens = new ArrayList<>();
    private final BitSet unread = new BitSet();
    private final Map<String, Integer> kindsBySpelling = new HashMap<>();
    private int tokensGiven;

    Parse(String query) {
        lexemes = Lexer.split(query);
        Vocabulary vocabulary = new Vocabulary(lexemes);
        for (int index = 0; index < lexemes.size(); index++) {
            Role role = vocabulary.roleOf(index);
            unread.set(index, role != Role.GRAMMAR);
            if (role != Role.JOIN_KIND) {
                tokens.add(tokenOf(index, role));
            }
        }
        Nesting.check(lexemes);
    }

    private Token tokenOf(int index, Role role) {
        Lexeme lexeme = lexemes.get(index);
        Token token;
        if (role == Role.GRAMMAR) {
            token = new Token(kindsBySpelling.computeIfAbsent(lexeme.spelling(), Parse::kindOf), lexeme.spelling());
        } else if (role == Role.NAME) {
            token = new Token(CCJSqlParserConstants.S_IDENTIFIER, "n" + index);
        } else if (lexeme.type() == Lexeme.Type.STRING) {
            token = new Token(CCJSqlParserConstants.S_CHAR_LITERAL, "'" + index + "'");
        } else {
            token = new Token(CCJSqlParserConstants.S_LONG, "" + index);
        }
        token.absoluteBegin = index;
        return token;
    }

    private static int kindOf(String spelling) {
        return new Lexing(spelling).getNextToken().kind;
    }

    Statement statement() {
        if (lexemes.size() == 1) {
            throw new UsageException("the query is empty");
        }
        CCJSqlParser parser = new CCJSqlParser(new StringProvider(" ")) {
            /** The original goes through the query again to list hundreds of tokens that would have fitted. */
            @Override
            public ParseException generateParseException(String location) {
                return new ParseException(location);
            }
        };
        parser.token_source = new Tokens();
        try {
            // Complex parsing backtracks exponentially, and only adds forms that are refused anyway.
            return parser.withAllowComplexParsing(false).Statement();
        } catch (ParseException e) {
            throw lexemes.get(parser.getToken(1).absoluteBegin).syntaxError();
        }
    }

    /** The lexeme that the parser knows by this image. */
    Lexeme take(String image) {
        return takeAt(indexOf(image));
    }

    /** The lexeme so many places before it. */
    Lexeme before(String image, int places) {
        return lexemes.get(Math.max(0, indexOf(image) - places));
    }

    void takeBefore(String image, int places) {
        takeAt(indexOf(image) - places);
    }

    private Lexeme takeAt(int index) {
        unread.clear(index);
        return lexemes.get(index);
    }

    /** The parser lets some keywords stand for names. Those have no number. */
    private int indexOf(String image) {
        String digits = image.replace("'", "").replace("n", "");
        if (digits.isEmpty() || !Character.isDigit(digits.charAt(0))) {
            throw new UsageException("the query has " + Words.quoted(image)
                    + " where a name belongs. If it is a name, put it in double quotes");
        }
        return Integer.parseInt(digits);
    }

    /** Where a node starts, or where the query does if the parser did not note that. */
    Lexeme startOf(Object node) {
        Node noted = node instanceof ASTNodeAccess access ? access.getASTNode() : null;
        return lexemes.get(noted == null ? 0 : noted.jjtGetFirstToken().absoluteBegin);
    }

    void refuseUnread() {
        if (!unread.isEmpty()) {
            throw lexemes.get(unread.nextSetBit(0)).syntaxError();
        }
    }

    private static class Lexing extends CCJSqlParserTokenManager {
        Lexing(String text) {
            super(new SimpleCharStream(new StringProvider(text + " ")));
        }
    }

    private final class Tokens extends Lexing {
        Tokens() {
            super("");
        }

        @Override
        public Token getNextToken() {
            // The parser chains what it is given, so the end must be a new token each time.
            return tokensGiven < tokens.size() ? tokens.get(tokensGiven++) : tokenOf(lexemes.size() - 1, Role.GRAMMAR);
        }
    }
}
