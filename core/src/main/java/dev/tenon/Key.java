package dev.tenon;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A key, for {@link Join#on(Key, Key...)}. Its names are taken literally, whatever characters they hold. */
public final class Key {
    private final String left;
    private final @Nullable String right;
    private final boolean hasTables;

    private Key(String left, @Nullable String right, boolean hasTables) {
        this.left = left;
        this.right = right;
        this.hasTables = hasTables;
    }

    /** A column that every table has. */
    public static Key of(String column) {
        return new Key(quoted(column), null, /* hasTables= */ false);
    }

    /** A column of the left table, and one of the right. */
    public static Key of(String leftColumn, String rightColumn) {
        return new Key(quoted(leftColumn), quoted(rightColumn), /* hasTables= */ false);
    }

    /** The column at one position in every table, counted from 1. */
    public static Key at(int position) {
        return new Key(counted(position), null, /* hasTables= */ false);
    }

    /** A position in the left table, and one in the right, counted from 1. */
    public static Key at(int leftPosition, int rightPosition) {
        return new Key(counted(leftPosition), counted(rightPosition), /* hasTables= */ false);
    }

    /** Says which two tables the columns are in, for a join of more than two. */
    public Key between(String leftTable, String rightTable) {
        Arguments.require(!hasTables, "the key " + this + " has its tables already");
        return new Key(
                leftTable + "." + left, rightTable + "." + (right == null ? left : right), /* hasTables= */ true);
    }

    static String[] spell(Key first, Key... more) {
        return Stream.concat(Stream.of(first), Stream.of(more))
                .map(Key::toString)
                .toArray(String[]::new);
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private static String counted(int position) {
        Arguments.require(position >= 1, "positions count from 1");
        return Integer.toString(position);
    }

    /** The key as {@code --on} takes it, and so does every method that takes a key as text. */
    @Override
    public String toString() {
        return right == null ? left : left + "=" + right;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && toString().equals(key.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
