package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Place;
import java.io.Serializable;

/** A row of one of the tables. */
public record InputRow(int table, long id) implements Serializable {
    private static final int BYTES = Integer.BYTES + Long.BYTES;

    /** Reads what {@link #appendTo} wrote. */
    public static InputRow at(byte[] bytes, int from) {
        return new InputRow(Bytes.getInt(bytes, from), Bytes.getLong(bytes, from + Integer.BYTES));
    }

    public void appendTo(Block out) {
        int at = out.skip(BYTES);
        Bytes.putInt(out.bytes(), at, table);
        Bytes.putLong(out.bytes(), at + Integer.BYTES, id);
    }

    public Place locate(Place.Locator locator) {
        return locator.locate(table, id);
    }
}
