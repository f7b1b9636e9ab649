package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;

/** Prints and parses dates as days since 1970, and times and timestamps as ticks of their unit. */
public final class Ticks {
    public static final String OUTSIDE_THE_DAY = "a time lies outside the day";

    private final Base base;
    private final Zone zone;
    private final long nanosPerTick;
    private final long ticksPerDay;

    public Ticks(DataType type) {
        base = type.base();
        zone = type.zone();
        nanosPerTick = Times.NANOS_PER_SECOND / Digits.powerOfTen(type.unit().digits());
        ticksPerDay = Times.NANOS_PER_DAY / nanosPerTick;
    }

    /** False only for a time of day. */
    public boolean isValid(long ticks) {
        return base != Base.TIME || (ticks >= 0 && ticks <= ticksPerDay);
    }

    public void append(long ticks, Calendars calendar, Block out) {
        if (base == Base.DATE) {
            Times.appendDate(calendar.toProlepticDay(ticks), out);
        } else if (base == Base.TIMESTAMP) {
            long days = Math.floorDiv(ticks, ticksPerDay);
            calendar.appendTimestamp(days, (ticks - days * ticksPerDay) * nanosPerTick, zone, out);
        } else {
            Times.appendTime(ticks * nanosPerTick, zone, out);
        }
    }

    /** Leaves a value in {@code time}. Text of another form, zone or fineness throws {@link IllegalArgumentException}. */
    public void read(byte[] text, int from, int to, TimeReader time) {
        if (!time.readIso(text, from, to) || !(base == Base.DATE ? time.form() == TimeReader.Form.DATE : holds(time))) {
            throw new IllegalArgumentException();
        }
    }

    private boolean holds(TimeReader time) {
        return time.nanoOfDay() % nanosPerTick == 0
                && time.offsetSeconds() == 0
                && (zone == Zone.EITHER || time.hasOffset() == (zone == Zone.UTC))
                && (base == Base.TIME ? time.form() == TimeReader.Form.TIME : time.hasWholeDate());
    }

    /** As {@link #read}, and a value past the range of a long throws {@link ArithmeticException}. */
    public long parse(byte[] text, int from, int to, TimeReader time) {
        read(text, from, to, time);
        long day = time.epochDay();
        if (base == Base.DATE) {
            return day;
        }
        // Counting back from the next day keeps the earliest instants from overflowing on the way.
        int borrowed = day < 0 ? 1 : 0;
        long dayTicks = Math.multiplyExact(day + borrowed, ticksPerDay);
        return Math.addExact(dayTicks, time.nanoOfDay() / nanosPerTick - borrowed * ticksPerDay);
    }
}
