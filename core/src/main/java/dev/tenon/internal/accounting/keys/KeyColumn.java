package dev.tenon.internal.accounting.keys;

import dev.tenon.FoundKeys;
import dev.tenon.Match;
import dev.tenon.internal.accounting.hint.ColumnReading;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One column of a sample, as a possible key. */
final class KeyColumn {
    private static final int GLANCED_VALUES = 100;
    private static final int EXAMPLES = 3;
    private static final int MOST_DIGITS = 18;

    /** A longer value is prose, and hardly a key. */
    private static final int LONGEST_KEY_CHARACTERS = 60;

    /** A sample is made of stretches, and so even a counter falls now and then. */
    private static final double RISING_SHARE = 0.95;

    /** Ids that went through a program's floats end in .0, and are no fractions. */
    private static final Pattern FRACTION = Pattern.compile("\\P{Alnum}*(?:[\\d,]*\\.(?!0$)|[\\d.]*,)\\d+\\P{Alnum}*");

    final RowSample sample;
    final int place;
    final String name;
    final Expression value;
    final ColumnName words;

    /** Some values that are not blank, from all through the sample. */
    private final List<String> texts = new ArrayList<>();

    private final Set<String> shapes = new HashSet<>();
    private final boolean isContent;
    private @Nullable List<ColumnReading> readings;
    private long @Nullable [] wholeNumbers;
    private boolean rises;

    KeyColumn(RowSample sample, int place, String name, Expression value) {
        this.sample = sample;
        this.place = place;
        this.name = name;
        this.value = value;
        this.words = ColumnName.of(name, sample.name);
        Value cell = new Value();
        int stride = Math.max(1, sample.rows() / GLANCED_VALUES);
        for (int row = 0; row < sample.rows(); row++) {
            String text =
                    sample.read(row, place, cell).isNull() ? "" : cell.text().strip();
            if (!text.isEmpty()) {
                texts.add(text);
                row += stride - 1;
            }
        }
        long contents = texts.stream()
                .filter(text -> text.length() > LONGEST_KEY_CHARACTERS
                        || FRACTION.matcher(text).matches())
                .count();
        isContent = 2 * contents > texts.size();
    }

    boolean mayBeKey() {
        return !texts.isEmpty() && value.type().base() != DataType.Base.NESTED;
    }

    List<ColumnReading> readings() {
        if (readings == null) {
            readings = ColumnReading.allOf(value, sample.name, texts);
        }
        return readings;
    }

    boolean suits(Match rule) {
        return readings().stream().anyMatch(reading -> reading.rule() == rule);
    }

    /** Amounts and measures, and prose: they may well be unique and shared, but nobody means them as a key. */
    boolean isContent() {
        return isContent;
    }

    /** Whether its values are spelled much as the other's are. */
    boolean looksLike(KeyColumn other) {
        return !Collections.disjoint(shapes(), other.shapes());
    }

    private Set<String> shapes() {
        if (shapes.isEmpty()) {
            texts.forEach(text -> shapes.add(text.replaceAll("\\d+", "9").replaceAll("\\p{L}+", "a")));
        }
        return shapes;
    }

    long[] hashes(ColumnReading reading) {
        ValueHasher hasher = new ValueHasher(reading);
        Value cell = new Value();
        long[] hashes = new long[sample.rows()];
        for (int row = 0; row < hashes.length; row++) {
            hashes[row] = hasher.hash(sample.read(row, place, cell));
        }
        return hashes;
    }

    Tally tally(ColumnReading reading) {
        return new Tally(hashes(reading), sample.share());
    }

    /** Its different values in order, if nearly all are whole numbers; else none. */
    long[] wholeNumbers() {
        if (wholeNumbers == null) {
            long[] numbers = new long[sample.rows()];
            Value cell = new Value();
            int count = 0;
            int others = 0;
            int steps = 0;
            for (int row = 0; row < numbers.length; row++) {
                long number = wholeNumberOf(sample.read(row, place, cell));
                if (number >= 0) {
                    steps += count > 0 && number > numbers[count - 1] ? 1 : 0;
                    numbers[count++] = number;
                } else if (!cell.isNull() && cell.length() > 0) {
                    others++;
                }
            }
            rises = steps >= RISING_SHARE * (count - 1);
            wholeNumbers = distinct(numbers, others * 10 > count ? 0 : count);
        }
        return wholeNumbers;
    }

    private static long[] distinct(long[] numbers, int count) {
        Arrays.sort(numbers, 0, count);
        int kept = 0;
        for (int index = 0; index < count; index++) {
            if (kept == 0 || numbers[index] != numbers[kept - 1]) {
                numbers[kept++] = numbers[index];
            }
        }
        return Arrays.copyOf(numbers, kept);
    }

    /** Negative for anything else. */
    private static long wholeNumberOf(Value cell) {
        long number = 0;
        int at = cell.from();
        for (; at < cell.to() && Digits.isDigit(cell.bytes()[at]); at++) {
            number = number * 10 + cell.bytes()[at] - '0';
        }
        boolean ends =
                at == cell.to() || (at + 2 == cell.to() && cell.bytes()[at] == '.' && cell.bytes()[at + 1] == '0');
        return !cell.isNull() && at > cell.from() && at - cell.from() <= MOST_DIGITS && ends ? number : -1;
    }

    /** Whether it is whole numbers that rise from row to row. */
    boolean countsRows() {
        return wholeNumbers().length > 0 && rises;
    }

    FoundKeys.SampledColumn describe() {
        Tally tally = tally(ColumnReading.AS_TEXT);
        return new FoundKeys.SampledColumn(
                name.isEmpty() ? "" + (place + 1) : name,
                value.type().describe(),
                tally.rows - tally.filled,
                tally.distinct,
                texts.stream().distinct().limit(EXAMPLES).toList());
    }
}
