package dev.tenon.internal.format;

import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/** A file that a library reads a record at a time. */
public non-sealed interface RecordContent extends Content {
    /** The parts that can be read apart from each other, in order. There is at least one. */
    List<Part> parts();

    /** False if {@link RecordReader#place} counts rows, so that messages do not call it a line. */
    default boolean hasLines() {
        return false;
    }

    @Override
    default boolean named() {
        return true;
    }

    @Override
    default long skippedRows() {
        return 0;
    }

    /** False if each part's places count from 1, since only reading the parts before it would tell their rows. */
    default boolean knowsRowsBeforeParts() {
        return true;
    }

    /** Unless it {@link #knowsRowsBeforeParts}: the same file, for one reader whose places are the file's. */
    default RecordContent inOnePart() {
        throw new UnsupportedOperationException();
    }

    /** The number of rows, or about that, if describing the file told it; else 0. It is only for estimates. */
    default long knownRows() {
        return 0;
    }

    /** For sending to a task, which opens no other parts than these. They keep their numbers, as in a {@link ListExcerpt}. */
    default RecordContent withOnlyParts(int from, int to) {
        return this;
    }

    /** What a reader holds however little it is given. */
    default long leastReaderBytes(int wantedFields) {
        return 0;
    }

    /**
     * Opens one of the {@link #parts}. Several may be open at once, each in one thread.
     *
     * @param wantedFields the fields that will be read; the others may be left null
     * @param memoryBytes what the reader should keep within
     */
    RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException;

    /** Where a part is stored, for progress and for placing tasks near their data. */
    record Part(long offset, long sizeBytes) implements Serializable {}
}
