package dev.tenon.internal.data.key;

import dev.tenon.Match;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;

/**
 * An order in which every value must be of one {@link Scale}. A word would otherwise come after every date.
 *
 * @param isGuess whether no value had been seen when the scale was chosen
 * @param needsDistance if so, NaN and the infinities match nothing
 */
public record OnScale(Encoding order, Scale scale, Origin origin, boolean isGuess, boolean needsDistance)
        implements Encoding {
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
            if (scale == Scale.NUMBER && Scale.isEndless(encoded)) {
                out.setLength(needsDistance ? start : out.length());
                return !needsDistance;
            }
            Scale own = Scale.of(encoded);
            if (own != scale && own != null && isGuess) {
                throw new BadRowException(Words.quoted(value.text()) + " is " + own.noun()
                        + ", which the key's first rows are too blank to show. Add "
                        + origin.matchOption(own == Scale.NUMBER ? Match.NUMBER : Match.TIME));
            }
            if (own != scale) {
                throw new BadRowException(Words.quoted(value.text()) + " is not " + scale.noun()
                        + ", as the key's other values are. " + Unfit.remedyForWord(value, origin.table()));
            }
            return true;
        };
    }
}
