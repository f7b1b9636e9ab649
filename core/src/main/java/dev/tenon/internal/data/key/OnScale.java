package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;

/** An order in which every value must be of one {@link Scale}. A word would otherwise come after every date. */
public record OnScale(Encoding order, Scale scale, Origin origin) implements Encoding {
    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public KeyEncoder newEncoder() {
        KeyEncoder encoder = order.newEncoder();
        Value encoded = new Value();
        return (value, out) -> {
            int start = out.length();
            if (!encoder.append(value, out) || out.bytes()[start] == OrderBytes.BLANK) {
                out.setLength(start);
                return false;
            }
            encoded.set(Kind.TEXT, out.bytes(), start, out.length() - start);
            if (Scale.of(encoded) != scale) {
                throw new BadRowException(Words.quoted(value.text()) + " is not " + scale.noun()
                        + ", as the key's other values are. " + Unfit.remedyForWord(value, origin.table()));
            }
            return true;
        };
    }
}
