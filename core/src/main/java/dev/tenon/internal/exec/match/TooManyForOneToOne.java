package dev.tenon.internal.exec.match;

import dev.tenon.TenonException;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;

/** The one limit on size: to pair the best first, the rows of a key must all be in memory. */
public final class TooManyForOneToOne {
    private TooManyForOneToOne() {}

    public static TenonException error(Value group) {
        String key = Rekeying.textOf(group);
        return new UsageException("--one-to-one with a loose key holds a few dozen bytes for each row of one key, and "
                + (key.isEmpty() ? "with no equal key the rows" : "the rows of " + Words.quoted(key))
                + " do not fit. Give it more --memory, or add a key that divides them with --on");
    }
}
