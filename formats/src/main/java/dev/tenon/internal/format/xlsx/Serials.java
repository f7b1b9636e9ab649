package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.DataType;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Dates and times as a workbook stores them: a count of days, exact to the millisecond. */
final class Serials {
    private static final long DAY_MILLIS = 86_400_000;
    private static final LocalDateTime ORIGIN_1900 = LocalDate.of(1899, 12, 30).atStartOfDay();
    private static final LocalDateTime ORIGIN_1904 = LocalDate.of(1904, 1, 1).atStartOfDay();
    /** Excel counts a 29 February 1900, which never was, and other programs do not. They agree from the day after. */
    private static final int FALSE_LEAP_DAY = 60;

    static final LocalDateTime EARLIEST = ORIGIN_1900.plusDays(FALSE_LEAP_DAY + 1);

    private static final int LAST_YEAR = 9999;
    private static final double MAX_DAYS = 3_000_000;

    private Serials() {}

    /** Null if the number is no date or time that Excel would show. A time of day or a day is never dropped. */
    static @Nullable CellValue read(double days, NumberStyle style, boolean from1904) {
        if (style == NumberStyle.NUMBER || days < 0 || days > MAX_DAYS) {
            return null;
        }
        long millis = Math.round(days * DAY_MILLIS);
        long day = millis / DAY_MILLIS;
        String time = DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.MIDNIGHT.plus(Duration.ofMillis(millis)));
        if (style == NumberStyle.DURATION && day > 0) {
            return new CellValue(Kind.TEXT, Duration.ofMillis(millis).toHours() + time.substring(2));
        }
        boolean showsDate = style == NumberStyle.DATE || style == NumberStyle.DATE_TIME;
        if (day == 0 && !(showsDate && from1904)) {
            return style == NumberStyle.DATE && millis == 0 ? null : new CellValue(Kind.TEMPORAL, time);
        }
        LocalDate date = (from1904 ? ORIGIN_1904 : ORIGIN_1900)
                .toLocalDate()
                .plusDays(!from1904 && day < FALSE_LEAP_DAY ? day + 1 : day);
        if (date.getYear() > LAST_YEAR || (!from1904 && day == FALSE_LEAP_DAY)) {
            return null;
        }
        boolean isDay = style == NumberStyle.DATE && millis % DAY_MILLIS == 0;
        return new CellValue(Kind.TEMPORAL, isDay ? date.toString() : date + "T" + time);
    }

    /** Null if a workbook cannot hold it exactly: it is too early, too late, too fine, or has a time zone. */
    static @Nullable Double write(String iso, DataType.Base base) {
        LocalDateTime moment;
        try {
            moment = switch (base) {
                case DATE -> LocalDate.parse(iso).atStartOfDay();
                case TIME -> ORIGIN_1900.with(LocalTime.parse(iso));
                default -> LocalDateTime.parse(iso);
            };
        } catch (DateTimeParseException e) {
            return null;
        }
        boolean isEarly = base != DataType.Base.TIME && moment.isBefore(EARLIEST);
        if (isEarly
                || moment.getYear() > LAST_YEAR
                || !moment.truncatedTo(ChronoUnit.MILLIS).equals(moment)) {
            return null;
        }
        return daysTo(moment);
    }

    static double daysTo(LocalDateTime moment) {
        return (double) ChronoUnit.MILLIS.between(ORIGIN_1900, moment) / DAY_MILLIS;
    }
}
