package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import java.util.List;

/** Reads a number as the whole one that a position, a length or an interval needs. */
enum Count implements StrictFunction {
    WHOLE;

    /** Past the end of any text and the calendar's last second, with room to add several. */
    private static final long LARGEST = 100_000_000_000_000_000L;

    /** The value of an INT, as far as it can matter. */
    static long of(Value whole) {
        boolean negative = whole.bytes()[whole.from()] == '-';
        long count = 0;
        for (int at = whole.from() + (negative ? 1 : 0); at < whole.to(); at++) {
            count = Math.min(LARGEST, count * 10 + whole.bytes()[at] - '0');
        }
        return negative ? -count : count;
    }

    @Override
    public Kernel newKernel() {
        Decimal number = new Decimal();
        Decimal fraction = new Decimal();
        return (arguments, out) -> {
            number.set(arguments[0]).rescale(0);
            if (fraction.set(arguments[0]).negate().add(number).signum() != 0) {
                throw new BadRowException(Words.quoted(arguments[0].text()) + " is not a whole number");
            }
            return number.appendAs(NumberTypes.INT, out);
        };
    }

    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }
}
