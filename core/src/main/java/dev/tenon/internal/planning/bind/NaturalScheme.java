package dev.tenon.internal.planning.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.order.NaturalOrder;
import dev.tenon.internal.data.order.OtherSpelling;
import dev.tenon.internal.data.order.Shape;
import dev.tenon.internal.data.order.ShapeReader;
import dev.tenon.internal.data.order.SpellingAdvice;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.planning.bind.Clocks.Seen;
import dev.tenon.internal.planning.bind.Compared.Branch;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plans the {@link NaturalOrder} of text from samples of it.
 *
 * <p>Four digits are years if there are dates too, and nothing shows that the values are of several kinds. That is a fact
 * of all the rows. So where a later row could overturn what the sample says, its shape is refused.
 */
final class NaturalScheme {
    private static final int NUMBERS = Shape.SMALL_NUMBER.bit() | Shape.LARGE_NUMBER.bit();

    private final List<Compared> sides;
    private final List<Seen> all = new ArrayList<>();
    private final Map<OtherSpelling, List<SpellingAdvice.Found>> otherSpellings = new EnumMap<>(OtherSpelling.class);
    private final int[] shapesOfSide = new int[2];
    private final boolean[] mayHaveYears = new boolean[2];
    private int shapesOfColumns;
    private int shapesOfLiterals;
    private @Nullable Branch firstUnread;

    NaturalScheme(List<Compared> sides, Samples samples) {
        this.sides = sides;
        for (int side = 0; side < sides.size(); side++) {
            for (Branch branch : sides.get(side).branches()) {
                Samples.Sample sample = samples.of(branch.value());
                int shapes = survey(branch, sample.values());
                int ofType = Clocks.shapesOfType(branch);
                all.add(new Seen(branch, ofType >= 0 ? ofType : shapes));
                shapesOfSide[side] |= shapes;
                shapesOfColumns |= branch.isLiteral() ? 0 : shapes;
                shapesOfLiterals |= branch.isLiteral() ? shapes : 0;
                mayHaveYears[side] |= !sample.isWhole() || has(shapes, Shape.YEAR.bit());
            }
        }
    }

    private int survey(Branch branch, List<Value> values) {
        ShapeReader reader = new ShapeReader(branch.origin().notation());
        Map<OtherSpelling, List<String>> unread = new EnumMap<>(OtherSpelling.class);
        int shapes = 0;
        for (Value value : values) {
            Shape shape = reader.read(value);
            shapes |= shape.bit();
            if (shape == Shape.OTHER_SPELLING) {
                unread.computeIfAbsent(reader.otherSpelling(), spelling -> new ArrayList<>())
                        .add(value.text());
                firstUnread = firstUnread == null ? branch : firstUnread;
            }
        }
        for (Map.Entry<OtherSpelling, List<String>> entry : unread.entrySet()) {
            otherSpellings
                    .computeIfAbsent(entry.getKey(), spelling -> new ArrayList<>())
                    .add(new SpellingAdvice.Found(branch.origin(), entry.getValue()));
        }
        return shapes;
    }

    Scheme choose(Match words, Clocks.Dates dates) {
        refuseOtherSpellings();
        refuseDatesAgainstOthers(0, 1);
        refuseDatesAgainstOthers(1, 0);
        Clocks clocks = new Clocks(all, dates);
        boolean hasDates = has(shapesOfColumns | shapesOfLiterals, Shape.DATES);
        boolean hasYears = has(shapesOfColumns, Shape.YEAR.bit());
        // A comparison is sure of its years whatever words and small numbers are there, as they fall on the same side.
        int otherKinds = isSort() ? NUMBERS | Shape.WORD.bit() : Shape.LARGE_NUMBER.bit();
        boolean isSeveralKinds = has(shapesOfColumns, otherKinds);
        boolean readsYears = hasDates && !isSeveralKinds && (hasYears || !isSort());
        List<Encoding> encodings = new ArrayList<>();
        for (int side = 0; side < sides.size(); side++) {
            int refused;
            if (!hasDates && has(shapesOfLiterals, Shape.YEAR.bit())) {
                refused = Shape.DATES;
            } else if (isSeveralKinds || readsYears) {
                refused = readsYears && (mayHaveYears[0] || mayHaveYears[1]) ? otherKinds : 0;
            } else if (isSort()) {
                refused = hasYears ? Shape.DATES : Shape.YEAR.bit();
            } else {
                refused = mayHaveYears[1 - side] ? Shape.DATES : 0;
            }
            for (Branch branch : sides.get(side).branches()) {
                Clock clock = clocks.of(all.get(encodings.size()));
                encodings.add(
                        branch.isLiteral()
                                ? new NaturalOrder(words, branch.origin(), clock, hasDates, 0)
                                : new NaturalOrder(words, branch.origin(), clock, readsYears, refused));
            }
        }
        return new Scheme(words, sides, encodings);
    }

    private boolean isSort() {
        return sides.size() == 1;
    }

    private static boolean has(int shapes, int anyOf) {
        return (shapes & anyOf) != 0;
    }

    private void refuseOtherSpellings() {
        if (firstUnread == null) {
            return;
        }
        OtherSpelling spelling = otherSpellings.keySet().iterator().next();
        List<SpellingAdvice.Found> found = requireNonNull(otherSpellings.get(spelling));
        if (spelling == OtherSpelling.NUMBER && otherSpellings.containsKey(OtherSpelling.AMOUNT)) {
            spelling = OtherSpelling.AMOUNT;
            found.addAll(0, requireNonNull(otherSpellings.get(spelling)));
        }
        if (!has(shapesOfColumns, Shape.OTHER_SPELLING.bit())) {
            throw new UsageException("in a comparison, the literal "
                    + Words.printable(firstUnread.value().describe())
                    + " would be ordered as a word. Write a real date as 2024-01-31 and a number as 1200.5, or give "
                    + Words.printable(firstUnread.origin().column()) + " a rule with --match");
        }
        boolean meetsTimes = has(shapesOfColumns | shapesOfLiterals, Shape.LOCAL_TIME.bit() | Shape.OFFSET_TIME.bit());
        Origin origin = found.get(0).origin();
        throw new UsageException("in column " + Words.printable(origin.column()) + " of " + origin.table() + ", "
                + SpellingAdvice.forSample(spelling, found, all.get(0).branch().origin(), meetsTimes));
    }

    /** Every row would be on the same side of every other, as 20240301 is before all dates. */
    private void refuseDatesAgainstOthers(int side, int other) {
        int dates = shapesOfSide[side] & ~Shape.BLANK.bit();
        int others = shapesOfSide[other] & ~Shape.BLANK.bit();
        if (dates == 0 || has(dates, ~Shape.DATES) || others == 0 || has(others, Shape.DATES | Shape.YEAR.bit())) {
            return;
        }
        if (sides.get(other).isLiteral() || !has(others, Shape.WORD.bit())) {
            Origin origin = sides.get(other).branches().get(0).origin();
            String remedy = sides.get(other).isLiteral()
                    ? "Write a date as '2024-01-31'"
                    : "To read it as dates, add " + origin.matchOption(Match.TIME) + " "
                            + Unfit.option("--date-format", origin.table(), "PATTERN");
            throw new UsageException(
                    Words.printable(sides.get(side).expression().describe()) + " is a date, but "
                            + Words.printable(sides.get(other).expression().describe()) + " is not. " + remedy
                            + ". To order by code point, add " + origin.matchOption(Match.TEXT));
        }
    }
}
