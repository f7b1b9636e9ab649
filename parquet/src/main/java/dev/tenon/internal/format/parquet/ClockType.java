package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Digits;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Times;
import org.jspecify.annotations.Nullable;

/** Dates as days since 1970, and times and timestamps as ticks of their unit. */
final class ClockType extends ValueType {
    /** Impala's timestamps are the nanoseconds of a day, and then its Julian number. */
    static final int INT96_BYTES = 12;

    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final Base base;
    private final Zone zone;
    private final long nanosPerTick;
    private final long ticksPerDay;

    ClockType(int width, DataType type) {
        super(width, type, width == INT96_BYTES ? Order.NONE : Order.SIGNED);
        base = type.base();
        zone = type.zone();
        nanosPerTick = Times.NANOS_PER_SECOND / Digits.powerOfTen(type.unit().digits());
        ticksPerDay = Times.NANOS_PER_DAY / nanosPerTick;
    }

    @Override
    boolean mayHaveFaults() {
        return base == Base.TIME;
    }

    @Override
    @Nullable
    String faultOf(byte[] plain, int from, int length) {
        long ticks = base == Base.TIME ? Plain.read(plain, from, width) : 0;
        return ticks >= 0 && ticks <= ticksPerDay ? null : "a time lies outside the day";
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        long ticks = Plain.read(plain, from, Math.min(width, Long.BYTES));
        if (base == Base.DATE) {
            Times.appendDate(ticks, out);
        } else if (base == Base.TIMESTAMP) {
            long days = Math.floorDiv(ticks, ticksPerDay);
            long firstDay = width == INT96_BYTES ? Bytes.getInt(plain, from + Long.BYTES) - JULIAN_DAY_OF_1970 : 0;
            Times.appendTimestamp(firstDay + days, (ticks - days * ticksPerDay) * nanosPerTick, zone, out);
        } else {
            Times.appendTime(ticks * nanosPerTick, zone, out);
        }
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        parseAll(text, new int[] {from}, new int[] {to}, 1, out);
    }

    @Override
    void parseAll(byte[] text, int[] starts, int[] ends, int count, Block out) {
        TimeReader reader = new TimeReader(Notation.STANDARD);
        for (int index = 0; index < count; index++) {
            require(reader.readIso(text, starts[index], ends[index]));
            if (base == Base.DATE) {
                require(reader.form() == TimeReader.Form.DATE);
                Plain.appendExact(reader.epochDay(), width, out);
            } else {
                appendTicks(reader, out);
            }
        }
    }

    private void appendTicks(TimeReader time, Block out) {
        long ticks = time.nanoOfDay() / nanosPerTick;
        long day = time.epochDay();
        require(ticks * nanosPerTick == time.nanoOfDay() && time.offsetSeconds() == 0);
        require(zone == Zone.EITHER || time.hasOffset() == (zone == Zone.UTC));
        require(base == Base.TIME ? time.form() == TimeReader.Form.TIME : time.hasWholeDate());
        if (width == INT96_BYTES) {
            Plain.append(ticks, Long.BYTES, out);
            Plain.appendExact(day + JULIAN_DAY_OF_1970, Integer.BYTES, out);
            return;
        }
        // Counting back from the next day keeps the earliest instants from overflowing on the way.
        int borrowed = day < 0 ? 1 : 0;
        long dayTicks = Math.multiplyExact(day + borrowed, ticksPerDay);
        Plain.appendExact(Math.addExact(dayTicks, ticks - borrowed * ticksPerDay), width, out);
    }
}
