package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * The escapes of an unquoted field, as Hive, MySQL and PostgreSQL write them. An escape character before anything that
 * none of them escapes is text, so that {@code C:\data} stays as it is.
 */
final class Escapes {
    static final int NOT_AN_ESCAPE = -1;

    private static final String LETTERS = "tnrbfv0Z";
    private static final String CONTROLS = "\t\n\r\b\f\013\0\032";

    /** For each byte, what it stands for after the escape character. */
    private final int[] meanings = new int[256];

    Escapes(Dialect dialect) {
        Arrays.fill(meanings, NOT_AN_ESCAPE);
        for (int index = 0; dialect.escape() == '\\' && index < LETTERS.length(); index++) {
            meanings[LETTERS.charAt(index)] = CONTROLS.charAt(index);
        }
        int[] literals = {
            '\n', '\r', '\t', '"', dialect.quote(), dialect.escape(), dialect.comment(), separatorOf(dialect)
        };
        for (int literal : literals) {
            if (literal != Dialect.NONE) {
                meanings[literal] = literal;
            }
        }
    }

    private static int separatorOf(Dialect dialect) {
        if (dialect.layout() == Dialect.Layout.BLANKS) {
            return ' ';
        }
        // A table of one column was still written with some delimiter, most likely this one.
        return dialect.delimiter().isEmpty() ? ',' : dialect.delimiter().getBytes(UTF_8)[0] & 0xFF;
    }

    int meaningOf(byte escaped) {
        return meanings[escaped & 0xFF];
    }
}
