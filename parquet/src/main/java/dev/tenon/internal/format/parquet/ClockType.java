package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.Calendars;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.Ticks;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Times;
import org.jspecify.annotations.Nullable;

/** Dates, times and timestamps, as {@link Ticks} or as INT96. */
final class ClockType extends ValueType {
    /** Impala's timestamps are the nanoseconds of a day, and then its Julian number. */
    static final int INT96_BYTES = 12;

    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final Ticks ticks;
    private final Calendars calendar;

    ClockType(int width, DataType type) {
        this(width, type, Calendars.PROLEPTIC);
    }

    private ClockType(int width, DataType type, Calendars calendar) {
        super(width, type, width == INT96_BYTES ? Order.NONE : Order.SIGNED);
        this.calendar = calendar;
        ticks = new Ticks(type);
    }

    @Override
    ValueType countedBy(FileCalendars calendars) {
        return new ClockType(width, columnType, width == INT96_BYTES ? calendars.ofInt96() : calendars.ofOthers());
    }

    @Override
    boolean isStoredAsWritten() {
        return !calendar.isLegacy();
    }

    @Override
    boolean mayHaveFaults() {
        return columnType.base() == Base.TIME;
    }

    @Override
    @Nullable
    String faultOf(byte[] plain, int from, int length) {
        return ticks.isValid(Plain.read(plain, from, width)) ? null : Ticks.OUTSIDE_THE_DAY;
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        if (width != INT96_BYTES) {
            ticks.append(Plain.read(plain, from, width), calendar, out);
            return;
        }
        long nanos = Bytes.getLong(plain, from);
        long day =
                Bytes.getInt(plain, from + Long.BYTES) - JULIAN_DAY_OF_1970 + Math.floorDiv(nanos, Times.NANOS_PER_DAY);
        calendar.appendTimestamp(day, Math.floorMod(nanos, Times.NANOS_PER_DAY), Zone.EITHER, out);
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        parseAll(text, new int[] {from}, new int[] {to}, 1, out);
    }

    @Override
    void parseAll(byte[] text, int[] starts, int[] ends, int count, Block out) {
        TimeReader time = new TimeReader(Notation.STANDARD);
        for (int index = 0; index < count; index++) {
            if (width == INT96_BYTES) {
                ticks.read(text, starts[index], ends[index], time);
                Plain.append(time.nanoOfDay(), Long.BYTES, out);
                Plain.appendExact(time.epochDay() + JULIAN_DAY_OF_1970, Integer.BYTES, out);
            } else {
                Plain.appendExact(ticks.parse(text, starts[index], ends[index], time), width, out);
            }
        }
    }
}
