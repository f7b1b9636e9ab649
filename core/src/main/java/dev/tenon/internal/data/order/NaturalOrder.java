package dev.tenon.internal.data.order;

import dev.tenon.Match;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.key.OrderBytes;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * The order of text that has no rule: numbers as numbers, ISO dates and times as instants, and words by code point.
 *
 * @param words {@link Match#EXACT}, or the rule that changes how words compare
 * @param readsYears whether four digits are the start of a date, and not a number
 * @param refusedShapes the {@link Shape#bit}s that would have made the plan read four digits the other way
 */
public record NaturalOrder(Match words, Origin origin, Clock clock, boolean readsYears, int refusedShapes)
        implements Encoding {
    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public KeyEncoder newEncoder() {
        ShapeReader reader = new ShapeReader(origin.notation());
        KeyEncoder wordEncoder = new KeyRule(words).newEncoder();
        return (value, out) -> {
            Shape shape = reader.read(value);
            if ((refusedShapes & shape.bit()) != 0) {
                throw unforeseen(value);
            }
            switch (shape) {
                case BLANK, WORD -> appendWord(shape, value, wordEncoder, out);
                case SMALL_NUMBER, LARGE_NUMBER -> appendNumber(reader, value, out);
                case YEAR -> {
                    if (readsYears) {
                        appendTime(reader, value, out);
                    } else {
                        appendNumber(reader, value, out);
                    }
                }
                case TIME_OF_DAY, DATE, LOCAL_TIME, OFFSET_TIME -> appendTime(reader, value, out);
                case OTHER_SPELLING ->
                    throw new BadRowException(SpellingAdvice.forRow(reader.otherSpelling(), value.text(), origin));
            }
            return true;
        };
    }

    private static void appendWord(Shape shape, Value value, KeyEncoder encoder, Block out) {
        if (shape == Shape.BLANK) {
            OrderBytes.beginBlank(out);
        } else {
            OrderBytes.beginWord(out);
        }
        encoder.append(value, out);
    }

    private static void appendNumber(ShapeReader reader, Value value, Block out) {
        if (reader.isFinite()) {
            OrderBytes.appendNumber(reader.number, out);
        } else {
            byte first = value.bytes()[value.from()];
            OrderBytes.appendNotFinite(
                    first == 'N' ? Double.NaN : first == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY,
                    out);
        }
    }

    private void appendTime(ShapeReader reader, Value value, Block out) {
        clock.place(reader.time, value);
        OrderBytes.appendTime(reader.time, out);
    }

    private BadRowException unforeseen(Value value) {
        return new BadRowException(Words.quoted(value.text())
                + " is of a kind that the first rows lack, and so four digits could be a number or a year. Say what the"
                + " values are with " + origin.matchOption(Match.TIME) + ", " + origin.matchOption(Match.NUMBER)
                + " or "
                + origin.matchOption(Match.TEXT));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NaturalOrder that
                && words == that.words
                && origin.equals(that.origin)
                && clock.equals(that.clock)
                && readsYears == that.readsYears
                && refusedShapes == that.refusedShapes;
    }

    @Override
    public int hashCode() {
        return refusedShapes;
    }
}
