package dev.tenon.internal.data.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Prints and parses {@code true} and {@code false}. */
public final class Booleans {
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    private Booleans() {}

    public static byte[] textOf(boolean value) {
        return value ? TRUE : FALSE;
    }

    /** Other text throws {@link IllegalArgumentException}. */
    public static boolean parse(byte[] text, int from, int to) {
        boolean value = Arrays.equals(text, from, to, TRUE, 0, TRUE.length);
        if (!value && !Arrays.equals(text, from, to, FALSE, 0, FALSE.length)) {
            throw new IllegalArgumentException();
        }
        return value;
    }
}
