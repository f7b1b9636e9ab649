package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import org.jspecify.annotations.Nullable;

/** Values that are read as numbers, times or the like, whatever their spelling. */
public record ByValue(Domain domain, Purpose purpose, Origin origin, Clock clock) implements Encoding {
    /** What the bytes are for, and what becomes of text that is not of the domain. */
    public enum Purpose {
        /** Other text is a bad row. */
        KEY,
        /** Other text is a key that no value of the domain has. */
        KEY_OR_OTHER_TEXT,
        /** Other text is a bad row. */
        ORDER
    }

    @Override
    public boolean mayFail() {
        return purpose != Purpose.KEY_OR_OTHER_TEXT || domain.hasInstants();
    }

    @Override
    public KeyEncoder newEncoder() {
        ValueReader reader = switch (domain) {
            case NUMBER, DOUBLE -> new NumberValues(domain, origin);
            case AMOUNT -> new AmountValues(origin);
            case DAY -> new DayValues(origin, purpose);
            case INSTANT, TIME_OF_DAY, INSTANT_OR_TIME_OF_DAY -> new TimeValues(domain, purpose, origin, clock);
            case ADDRESS -> new AddressValues(origin.table());
            case BOOLEAN -> new BooleanValues(origin.table());
        };
        KeyEncoder encoder = new Encoder(reader);
        return domain.hasNumbers() && purpose != Purpose.ORDER ? new PlainIntegerEncoder(encoder) : encoder;
    }

    private final class Encoder implements KeyEncoder {
        private final ValueReader reader;
        private final NormalText normal = new NormalText();
        private final ValueReader standard = new NumberValues(Domain.DOUBLE, Origin.of(Notation.STANDARD));

        Encoder(ValueReader reader) {
            this.reader = reader;
        }

        @Override
        public boolean append(Value value, Block out) {
            if (!reader.read(value)) {
                Value text = normal.of(value);
                if (text.length() == 0) {
                    return false;
                }
                if (!reader.read(text)) {
                    appendOther(value, text, out);
                    return true;
                }
            }
            if (purpose == Purpose.ORDER) {
                reader.appendOrder(out);
            } else {
                reader.appendKey(out);
            }
            return true;
        }

        private void appendOther(Value value, Value text, Block out) {
            if (purpose != Purpose.KEY_OR_OTHER_TEXT) {
                throw reader.refusal(value);
            }
            text.appendTo(out);
            // Text that the table's notation does not read may still be a key: 1.5 where the mark is a comma.
            if (domain.hasNumbers() && standard.read(text)) {
                out.append(" (text)");
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ByValue that
                && domain == that.domain
                && purpose == that.purpose
                && origin.equals(that.origin)
                && clock.equals(that.clock);
    }

    @Override
    public int hashCode() {
        return domain.hashCode();
    }
}
