package dev.tenon.internal.data.row;

/** The values of one row, valid until its reader moves on. */
public interface Fields {
    int count();

    /** Points {@code into} at a field. The view holds until the reader moves on. */
    void read(int field, Value into);

    /** The same, but the value may be {@link Kind#NATIVE}. */
    default void readNative(int field, Value into) {
        read(field, into);
    }

    /**
     * Appends fields {@code first} to {@code last} as the input spelled them, with their quotes and delimiters.
     *
     * @return false, having appended nothing, if the row is not in the regular spelling of its dialect
     */
    default boolean appendVerbatim(int first, int last, Block out) {
        return false;
    }

    /**
     * Appends the JSON value of field {@code first}, and the members for the next fields, as far as the input has them in
     * that order and as compact JSON is spelled.
     *
     * @return how many fields it appended, from 0 to {@code most}
     */
    default int appendJson(int first, int most, Block out) {
        return 0;
    }
}
