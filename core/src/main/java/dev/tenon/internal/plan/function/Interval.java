package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Moves a date or a time by so many units. A month that lacks the day gives its last, and a time of day wraps. */
record Interval(Unit unit, boolean subtracts, Base resultBase) implements StrictFunction {
    private static final long MICROS_PER_DAY = Times.NANOS_PER_DAY / 1000;
    /** About 270,000 years, which a timestamp of microseconds can hold. */
    private static final long MAX_EPOCH_DAY = 100_000_000;

    enum Unit {
        YEAR(12, 0),
        QUARTER(3, 0),
        MONTH(1, 0),
        WEEK(0, 7 * MICROS_PER_DAY),
        DAY(0, MICROS_PER_DAY),
        HOUR(0, 3_600_000_000L),
        MINUTE(0, 60_000_000),
        SECOND(0, 1_000_000),
        MILLISECOND(0, 1000),
        MICROSECOND(0, 1);

        private final int months;
        private final long micros;

        Unit(int months, long micros) {
            this.months = months;
            this.micros = micros;
        }
    }

    static Expression of(Expression time, Expression amount, String unit, boolean subtracts) {
        Expression start = Parameter.TIME.take(time, "INTERVAL");
        DataType type = Parameter.timestampFor(start);
        type = start.type().base() == Base.TIME ? DataType.time(type.unit(), type.zone()) : type;
        Expression count = Parameter.WHOLE_NUMBER.take(amount, "INTERVAL");
        return Expression.of(new Interval(unitOf(unit), subtracts, type.base()), type, start, count);
    }

    /** A date and a number of days give a date. */
    static Expression ofDays(Expression date, Expression days, boolean subtracts) {
        Expression count = Parameter.WHOLE_NUMBER.take(days, "adding days to a date");
        return Expression.of(new Interval(Unit.DAY, subtracts, Base.DATE), DataType.of(Base.DATE), date, count);
    }

    private static Unit unitOf(String name) {
        List<String> names = new ArrayList<>();
        for (Unit unit : Unit.values()) {
            if (name.equalsIgnoreCase(unit.name()) || name.equalsIgnoreCase(unit.name() + "S")) {
                return unit;
            }
            names.add(Words.option(unit));
        }
        throw new UsageException("an interval has no unit " + Words.quoted(name) + "."
                + Suggestions.didYouMean(name, names) + " The units are " + Words.list(names));
    }

    @Override
    public Kernel newKernel() {
        TimeReader time = new TimeReader(Notation.STANDARD);
        return (arguments, out) -> {
            try {
                if (time.read(arguments[0])
                        && append(time, subtracts ? -Count.of(arguments[1]) : Count.of(arguments[1]), out)) {
                    return Kind.TEMPORAL;
                }
            } catch (ArithmeticException | DateTimeException e) {
                throw offTheCalendar(arguments);
            }
            throw offTheCalendar(arguments);
        };
    }

    private boolean append(TimeReader time, long count, Block out) {
        long micros = Math.multiplyExact(count, unit.micros);
        long day = unit.months == 0
                ? time.epochDay() + micros / MICROS_PER_DAY
                : LocalDate.ofEpochDay(time.epochDay())
                        .plusMonths(count * unit.months)
                        .toEpochDay();
        long nanos = time.nanoOfDay() + micros % MICROS_PER_DAY * 1000 - time.offsetSeconds() * Times.NANOS_PER_SECOND;
        Zone zone = time.hasOffset() ? Zone.UTC : Zone.LOCAL;
        switch (resultBase) {
            case DATE -> Times.appendDate(day, out);
            case TIME -> Times.appendTime(Math.floorMod(nanos, Times.NANOS_PER_DAY), zone, out);
            default -> Times.appendTimestamp(day, nanos, zone, out);
        }
        return Math.abs(day) <= MAX_EPOCH_DAY;
    }

    private BadRowException offTheCalendar(Value[] arguments) {
        return new BadRowException(
                describe(List.of(Words.quoted(arguments[0].text()), arguments[1].text())) + " is outside the calendar");
    }

    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public String describe(List<String> operands) {
        String amount =
                resultBase == Base.DATE ? operands.get(1) : "interval " + operands.get(1) + " " + Words.option(unit);
        return operands.get(0) + (subtracts ? " - " : " + ") + amount;
    }
}
