package dev.tenon.internal.format.typed;

import dev.tenon.internal.data.type.DataType;
import java.io.IOException;
import java.util.List;

/**
 * Where the values of a column, or of one member of a nested column, go. A value that it cannot hold exactly throws
 * {@link IllegalArgumentException}, {@link ArithmeticException} or {@link java.time.DateTimeException}.
 */
public interface ValueSink {
    void addNull() throws IOException;

    /** Takes values as their text. */
    interface Leaf extends ValueSink {
        /** The array has its slack. */
        void add(byte[] text, int from, int to) throws IOException;
    }

    /** Takes a struct, a list or a map, whose parts go to its members between {@link #begin} and {@link #end}. */
    interface Group extends ValueSink {
        /** It has a member for each of the {@link #members}. */
        DataType type();

        List<? extends ValueSink> members();

        void begin() throws IOException;

        /** Comes before each element of a list or entry of a map, which count from 0. */
        void beginEntry(int number) throws IOException;

        /** Has 0 entries for a struct. */
        void end(int entries) throws IOException;
    }
}
