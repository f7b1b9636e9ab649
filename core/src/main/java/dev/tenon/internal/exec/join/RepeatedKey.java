package dev.tenon.internal.exec.join;

import dev.tenon.CheckFailedException;
import dev.tenon.TenonException;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.words.Words;
import java.io.Serializable;

/** Two rows share a key that {@code --validate} wants unique. */
public final class RepeatedKey extends RowFailure {
    private static final long serialVersionUID = 1;

    private final Origin first;
    private final Origin second;

    record Origin(int table, long rowId) implements Serializable {}

    RepeatedKey(String key, Origin first, Origin second) {
        super("--validate failed: the key " + Words.quoted(key) + " repeats");
        // After a shuffle, joined rows are in no order.
        boolean inOrder = first.table != second.table || first.rowId <= second.rowId;
        this.first = inOrder ? first : second;
        this.second = inOrder ? second : first;
    }

    @Override
    public TenonException locate(Place.Locator locator) {
        Place one = locator.locate(first.table, first.rowId);
        Place other = locator.locate(second.table, second.rowId);
        String where = one.equals(other)
                ? ", because an earlier step paired " + one.file() + ", " + one.position() + " with several rows"
                : " in " + one.file() + ", " + one.position() + " and "
                        + (one.file().equals(other.file()) ? "" : other.file() + ", ") + other.position();
        return new CheckFailedException(getMessage() + where, null);
    }
}
