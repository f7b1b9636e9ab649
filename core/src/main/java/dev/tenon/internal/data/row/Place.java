package dev.tenon.internal.data.row;

import dev.tenon.DataException;

/**
 * Where a row is, in the user's terms.
 *
 * @param isLine false if the number counts rows, in a format that has no lines
 * @param fromByte where the rows are counted from, if those before it are not known; else 0
 */
public record Place(String file, long number, boolean isLine, long fromByte) {
    public Place(String file, long number, boolean isLine) {
        this(file, number, isLine, 0);
    }

    /** Turns a table's number and a row's id into a place. Only the engine knows how it split the files. */
    public interface Locator {
        Place locate(int table, long rowId);
    }

    public String position() {
        return (isLine ? "line " : "row ") + number + (fromByte == 0 ? "" : " of the blocks after byte " + fromByte);
    }

    public DataException error(String reason) {
        return isLine
                ? new DataException(file, number, reason, null)
                : new DataException(file, 0, position() + ": " + reason, null);
    }
}
