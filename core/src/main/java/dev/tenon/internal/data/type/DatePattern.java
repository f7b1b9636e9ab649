package dev.tenon.internal.data.type;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.TimeReader.Form;
import dev.tenon.internal.words.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A {@code --date-format}: a {@code java.time} pattern, or Excel's count of days. */
final class DatePattern {
    private static final String EXCEL = "excel";

    /** Excel counts a 29 February 1900 that never was. */
    private static final int EXCEL_LEAP_DAY = 60;

    private static final int EXCEL_LAST_DAY = 2_958_465;
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final @Nullable DateTimeFormatter formatter;
    private final String letters;
    private final boolean hasDay;

    DatePattern(String pattern) {
        letters = pattern.replaceAll("'[^']*'", "");
        hasDay = has("d");
        formatter = pattern.equals(EXCEL) ? null : compile(pattern);
    }

    private boolean has(String anyOf) {
        return letters.chars().anyMatch(letter -> anyOf.indexOf(letter) >= 0);
    }

    private DateTimeFormatter compile(String pattern) {
        String option = "--date-format " + Words.quoted(pattern);
        if (has("YD")) {
            throw new UsageException(option + ": Y is the year of a week and D the day of the year. Write "
                    + Words.quoted(pattern.replace('Y', 'y').replace('D', 'd')));
        }
        boolean isTimeOfDay = has("HhkK") && !has("dMLyu");
        if (!isTimeOfDay && !(has("ML") && has("yu"))) {
            throw new UsageException(option + " needs a day (d), a month (M, as m is the minute) and a year (y)");
        }
        try {
            DateTimeFormatterBuilder builder =
                    new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
            if (!hasDay) {
                builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
            }
            // Strict resolving refuses 31 February, but wants an era to go with yyyy.
            return builder.parseDefaulting(ChronoField.ERA, 1)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT);
        } catch (IllegalArgumentException e) {
            throw new UsageException(option + " is not a java.time pattern: " + e.getMessage());
        }
    }

    boolean read(String text, TimeReader into) {
        try {
            return formatter == null ? readExcel(text, into) : read(formatter.parse(text), into);
        } catch (DateTimeException | NumberFormatException e) {
            return false;
        }
    }

    private boolean read(TemporalAccessor parsed, TimeReader into) {
        LocalDate date = parsed.query(TemporalQueries.localDate());
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (date == null) {
            into.set(Form.TIME, 0, time == null ? 0 : time.toNanoOfDay());
            if (parsed.isSupported(ChronoField.OFFSET_SECONDS)) {
                into.setOffset(parsed.get(ChronoField.OFFSET_SECONDS));
            }
            return time != null;
        }
        if (time == null) {
            // An hour from 1 to 12 with no AM or PM leaves the day known, but not the time.
            boolean hasLostTime =
                    parsed.isSupported(ChronoField.HOUR_OF_AMPM) || parsed.isSupported(ChronoField.MINUTE_OF_HOUR);
            into.set(hasLostTime ? Form.DATE_AND_UNCLEAR_TIME : hasDay ? Form.DATE : Form.MONTH, date.toEpochDay(), 0);
            return true;
        }
        into.set(Form.TIMESTAMP, date.toEpochDay(), time.toNanoOfDay());
        if (parsed.isSupported(ChronoField.INSTANT_SECONDS)) {
            into.setOffset((int) (into.epochSecond() - parsed.getLong(ChronoField.INSTANT_SECONDS)));
        }
        return true;
    }

    private static boolean readExcel(String text, TimeReader into) {
        if (!text.matches("\\+?\\d+([.,]\\d*)?")) {
            return false;
        }
        double days = Double.parseDouble(text.replace(',', '.'));
        int serial = (int) days;
        long millis = Math.round((days - serial) * Times.SECONDS_PER_DAY * 1000);
        long day = LocalDate.of(1899, 12, serial < EXCEL_LEAP_DAY ? 31 : 30).toEpochDay() + serial;
        into.set(millis == 0 ? Form.DATE : Form.TIMESTAMP, day, millis * NANOS_PER_MILLI);
        return serial >= 1 && serial != EXCEL_LEAP_DAY && serial <= EXCEL_LAST_DAY;
    }
}
