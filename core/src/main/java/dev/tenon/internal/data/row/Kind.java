package dev.tenon.internal.data.row;

/** What a value is. Whatever keys and conditions see is UTF-8 text, so they treat all formats alike. */
public final class Kind {
    /** The table has no row here: the other side of an outer join. */
    public static final int ABSENT = 0;
    /** Null. Its bytes are how the input spelled it. */
    public static final int NULL = 1;

    public static final int TEXT = 2;
    /** Text that stood in quotes. Its bytes are without them. */
    public static final int QUOTED = 3;
    /** A number in JSON's grammar, or {@code NaN}, {@code Infinity} or {@code -Infinity}. */
    public static final int NUMBER = 4;
    /** {@code true} or {@code false}. */
    public static final int BOOLEAN = 5;
    /** An ISO date, time, or date and time. */
    public static final int TEMPORAL = 6;
    /** An array or object, as compact JSON. */
    public static final int NESTED = 7;
    /** A value as its file stored it, and so not text. Only a writer that stores its column in the same way gets one. For Hive, it is a nested value with its escapes. */
    public static final int NATIVE = 8;
    /** Output text that the format cannot hold. Its bytes are the error, raised only if the row is written. */
    public static final int UNWRITABLE = 15;

    private Kind() {}
}
