package dev.tenon.internal.sql.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Bounds how deep the parser, and everything after it, will recurse. Lists and chains of any length are read in loops. */
final class Nesting {
    private static final int MAX_BRACKETS = 64;
    /** No sensible test has so many words, but {@code NOT NOT NOT...} does, and nests without a bracket. */
    private static final int MAX_WORDS_IN_A_TEST = 32;

    private static final Set<String> SEPARATORS = Set.of("AND", "OR", ",", "FROM", "JOIN", "ON", "WHERE");

    private Nesting() {}

    private record Bracket(Lexeme opening, int wordsBefore) {}

    static void check(List<Lexeme> lexemes) {
        Deque<Bracket> open = new ArrayDeque<>();
        int words = 0;
        for (Lexeme lexeme : lexemes) {
            words = SEPARATORS.contains(lexeme.spelling()) ? 0 : words + 1;
            if (lexeme.is("(")) {
                open.push(new Bracket(lexeme, words));
                words = 0;
            } else if (lexeme.is(")")) {
                if (open.isEmpty()) {
                    throw lexeme.error("this ) closes nothing");
                }
                words = open.pop().wordsBefore();
            }
            if (open.size() > MAX_BRACKETS) {
                throw lexeme.error("brackets are nested more than " + MAX_BRACKETS + " deep");
            }
            if (words > MAX_WORDS_IN_A_TEST) {
                throw lexeme.error("this is nested too deeply, or a comma, AND or OR is missing");
            }
        }
        if (!open.isEmpty()) {
            throw open.peek().opening().error("this ( is never closed");
        }
    }
}
