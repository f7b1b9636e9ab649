package dev.tenon.internal.sql.condition;

import dev.tenon.internal.data.key.OrderedValue;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Comparand;
import dev.tenon.internal.plan.Constant;
import dev.tenon.internal.plan.Pick;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The first of some columns that is not null, and else a constant. */
public final class FirstValue implements Comparand {
    private static final long serialVersionUID = 1;

    private final Choice[] choices;
    private final Constant fallback;
    private final boolean mayBeNumber;

    /**
     * One column.
     *
     * @param original where to see whether it is null, if {@code pick} is a canonical form that is null for a blank too
     */
    public record Choice(
            Pick pick, @Nullable Pick original, @Nullable Character decimalMark) implements Serializable {}

    /** It compares by code point, whatever it looks like. */
    public FirstValue(Choice[] choices, Constant fallback) {
        this(choices, fallback, /* mayBeNumber= */ false);
    }

    private FirstValue(Choice[] choices, Constant fallback, boolean mayBeNumber) {
        this.choices = choices;
        this.fallback = fallback;
        this.mayBeNumber = mayBeNumber;
    }

    /** The same value, but compared as a number where both sides are numbers. */
    public FirstValue orNumber() {
        return new FirstValue(choices, fallback, /* mayBeNumber= */ true);
    }

    @Override
    public Cursor newReader() {
        return new Cursor();
    }

    /** What it returns holds until its next call. */
    public final class Cursor implements Reader {
        private final Value value = new Value();
        private final Value constant = fallback.toValue();
        private final OrderedValue orderedConstant = new OrderedValue(null).view(constant, mayBeNumber);
        private final OrderedValue[] ordered = new OrderedValue[choices.length];

        private Cursor() {
            for (int choice = 0; choice < choices.length; choice++) {
                ordered[choice] = new OrderedValue(choices[choice].decimalMark());
            }
        }

        Value value(RowView left, RowView right) {
            return choose(left, right) < choices.length ? value : constant;
        }

        @Override
        public @Nullable OrderedValue read(RowView left, RowView right) {
            int choice = choose(left, right);
            if (choice == choices.length) {
                return constant.isNull() ? null : orderedConstant;
            }
            return value.isNull() ? null : ordered[choice].view(value, mayBeNumber);
        }

        private int choose(RowView left, RowView right) {
            for (int choice = 0; choice < choices.length; choice++) {
                Pick original = choices[choice].original();
                (original == null ? choices[choice].pick() : original).read(left, right, value);
                if (!value.isNull()) {
                    if (original != null) {
                        choices[choice].pick().read(left, right, value);
                    }
                    return choice;
                }
            }
            return choices.length;
        }
    }
}
