package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Block;
import java.time.LocalDate;

/** Prints dates and times in ISO form. A fraction has no trailing zeros, so an instant reads alike in every unit. */
public final class Times {
    public static final long SECONDS_PER_DAY = 86_400;
    public static final long NANOS_PER_SECOND = 1_000_000_000;
    public static final long NANOS_PER_DAY = SECONDS_PER_DAY * NANOS_PER_SECOND;

    private static final int NANO_DIGITS = 9;

    private Times() {}

    public static void appendDate(long epochDay, Block out) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        if (date.getYear() < 1000 || date.getYear() > 9999) {
            out.append(date.toString());
            return;
        }
        Digits.append(date.getYear(), out);
        Digits.appendPadded('-', date.getMonthValue(), 2, out);
        Digits.appendPadded('-', date.getDayOfMonth(), 2, out);
    }

    /** Takes up to a whole day, which is 24:00:00. */
    public static void appendTime(long nanoOfDay, DataType.Zone zone, Block out) {
        long seconds = nanoOfDay / NANOS_PER_SECOND;
        out.append((byte) ('0' + seconds / 36_000));
        out.append((byte) ('0' + seconds / 3600 % 10));
        Digits.appendPadded(':', seconds / 60 % 60, 2, out);
        Digits.appendPadded(':', seconds % 60, 2, out);
        Digits.appendFraction(nanoOfDay - seconds * NANOS_PER_SECOND, NANO_DIGITS, out);
        if (zone == DataType.Zone.UTC) {
            out.append((byte) 'Z');
        }
    }

    /** Nanoseconds outside the day, either way, move the date. */
    public static void appendTimestamp(long epochDay, long nanoOfDay, DataType.Zone zone, Block out) {
        long days = Math.floorDiv(nanoOfDay, NANOS_PER_DAY);
        appendDate(epochDay + days, out);
        out.append((byte) 'T');
        appendTime(nanoOfDay - days * NANOS_PER_DAY, zone, out);
    }
}
