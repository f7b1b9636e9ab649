package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.words.Words;
import java.util.List;

/** One date minus another. */
enum DaysBetween implements StrictFunction {
    DAYS;

    @Override
    public Kernel newKernel() {
        TimeReader date = new TimeReader(Notation.STANDARD);
        return (arguments, out) -> {
            Digits.append(dayOf(arguments[0], date) - dayOf(arguments[1], date), out);
            return Kind.NUMBER;
        };
    }

    private static long dayOf(Value value, TimeReader date) {
        if (!date.read(value)) {
            throw new BadRowException(Words.quoted(value.text()) + " is outside the calendar");
        }
        return date.epochDay();
    }

    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public String describe(List<String> operands) {
        return "(" + operands.get(0) + " - " + operands.get(1) + ")";
    }
}
