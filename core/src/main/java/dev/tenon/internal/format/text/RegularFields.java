package dev.tenon.internal.format.text;

import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;

/** A reusable view of the fields of one {@linkplain RegularRows regular} row. */
public final class RegularFields implements Fields {
    private final NullSpellings nulls;
    private final int quote;
    private final Block unescaped = new Block();

    private byte[] bytes = new byte[0];
    private int[] bounds = new int[0];
    private boolean mayHaveInnerQuotes;
    private int firstBound;
    private int count;

    public RegularFields(Dialect dialect) {
        nulls = new NullSpellings(dialect.nulls());
        quote = dialect.quote();
    }

    /** Says where the next rows are. Their bounds are as {@link RegularRows#bounds} has them. */
    public void setText(byte[] text, int[] allBounds, boolean mayHaveDoubledQuotes) {
        bytes = text;
        bounds = allBounds;
        mayHaveInnerQuotes = mayHaveDoubledQuotes;
    }

    public void moveTo(int bound, int fields) {
        firstBound = bound;
        count = fields;
    }

    @Override
    public int count() {
        return count;
    }

    int start(int field) {
        return bounds[firstBound + field] + 1;
    }

    int end(int field) {
        return bounds[firstBound + field + 1];
    }

    @Override
    public void read(int field, Value into) {
        int from = start(field);
        int to = end(field);
        if (bytes[from] == quote) {
            readQuoted(from + 1, to - 1, into);
        } else {
            into.set(nulls.kindOf(bytes, from, to), bytes, from, to - from);
        }
    }

    /** {@link KeyEncoder#copyIfPlain} for a field of any row of the text, which may also be null or need unescaping. */
    public int copyIfPlain(int from, int to, KeyEncoder encoder, byte[] target, int at) {
        int quotes = bytes[from] == quote ? 1 : 0;
        boolean isAsSpelled = quotes == 0
                ? nulls.kindOf(bytes, from, to) != Kind.NULL
                : !mayHaveInnerQuotes || firstQuote(from + 1) == to - 1;
        return isAsSpelled ? encoder.copyIfPlain(bytes, from + quotes, to - quotes, target, at) : -1;
    }

    /** Inside a quoted field, whose closing quote ends the search. */
    private int firstQuote(int from) {
        int at = from;
        long found = Bytes.matches(Bytes.getLong(bytes, at), quote);
        while (found == 0) {
            at += Long.BYTES;
            found = Bytes.matches(Bytes.getLong(bytes, at), quote);
        }
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
    }

    private void readQuoted(int from, int to, Value into) {
        if (!mayHaveInnerQuotes || firstQuote(from) == to) {
            into.set(Kind.QUOTED, bytes, from, to - from);
            return;
        }
        unescaped.clear();
        // Each field has the same place here as in the row, so that a function can look at several at once.
        int start = from - start(0);
        byte[] target = unescaped.reserve(start + to - from);
        int length = 0;
        for (int at = from; at < to; at += bytes[at] == quote ? 2 : 1) {
            target[start + length++] = bytes[at];
        }
        into.set(Kind.QUOTED, target, start, length);
    }

    @Override
    public boolean appendVerbatim(int first, int last, Block out) {
        if (last >= count) {
            return false;
        }
        out.append(bytes, start(first), end(last) - start(first));
        return true;
    }
}
