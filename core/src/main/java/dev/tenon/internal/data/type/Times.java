package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import java.time.LocalDate;

/** Prints dates and times in ISO form. A fraction has no trailing zeros, so an instant reads alike in every unit. */
public final class Times {
    public static final long SECONDS_PER_DAY = 86_400;
    public static final long NANOS_PER_SECOND = 1_000_000_000;
    public static final long NANOS_PER_DAY = SECONDS_PER_DAY * NANOS_PER_SECOND;

    private static final int NANO_DIGITS = 9;
    private static final long DASHES = (long) '-' << 32 | (long) '-' << 56;
    private static final long COLONS = (long) ':' << 16 | (long) ':' << 40;

    private Times() {}

    public static void appendDate(long epochDay, Block out) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        if (date.getYear() < 1000 || date.getYear() > 9999) {
            out.append(date.toString());
            return;
        }
        long digits = Digits.eight(date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth());
        int at = out.skip("yyyy-mm-dd".length());
        Bytes.putLong(out.bytes(), at, (digits & 0xFFFFFFFFL) | (digits << 8 & 0xFFFFL << 40) | DASHES);
        Bytes.putLong(out.bytes(), at + Long.BYTES, digits >>> 48);
    }

    /** Takes up to a whole day, which is 24:00:00. */
    public static void appendTime(long nanoOfDay, DataType.Zone zone, Block out) {
        int seconds = (int) (nanoOfDay / NANOS_PER_SECOND);
        // The zero between each two parts makes room for a colon.
        long digits = Digits.eight(seconds / 3600 * 1_000_000 + seconds / 60 % 60 * 1000 + seconds % 60);
        int at = out.skip("hh:mm:ss".length());
        Bytes.putLong(out.bytes(), at, digits | COLONS);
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
