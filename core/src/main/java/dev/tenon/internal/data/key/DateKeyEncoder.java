package dev.tenon.internal.data.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Keys that are the same day, as written: a time or an offset after the date is checked but not applied. */
final class DateKeyEncoder extends RefinedKeyEncoder {
    private static final String EXCEL = "excel";
    private static final int ISO_DATE_LENGTH = 10;
    /** Excel counts a 29 February 1900 that never was. */
    private static final int EXCEL_LEAP_DAY = 60;

    private static final int EXCEL_LAST_DAY = 2_958_465;

    private static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendPattern("['T'][' ']")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[' '][XXX][XX][X]['UTC']")
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);

    private final @Nullable String pattern;
    private final DateTimeFormatter formatter;

    DateKeyEncoder(@Nullable String pattern) {
        this.pattern = pattern;
        this.formatter = pattern == null || pattern.equals(EXCEL) ? ISO : compile(pattern);
    }

    private static DateTimeFormatter compile(String pattern) {
        String letters = pattern.replaceAll("'[^']*'", "");
        String option = "--date-format " + Words.quoted(pattern);
        if (letters.contains("Y") || letters.contains("D")) {
            throw new UsageException(option + ": Y is the year of a week and D the day of the year. Write "
                    + Words.quoted(pattern.replace('Y', 'y').replace('D', 'd')));
        }
        if (!letters.contains("d") || !letters.matches(".*[ML].*") || !letters.matches(".*[yu].*")) {
            throw new UsageException(option + " needs a day (d), a month (M, as m is the minute) and a year (y)");
        }
        try {
            return new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    // Strict resolving refuses 31 February, but wants an era to go with yyyy.
                    .parseDefaulting(ChronoField.ERA, 1)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT);
        } catch (IllegalArgumentException e) {
            throw new UsageException(option + " is not a java.time pattern: " + e.getMessage());
        }
    }

    @Override
    void refine(byte[] bytes, int length, Value original, Block out) {
        boolean iso = pattern == null || original.kind() == Kind.TEMPORAL;
        if (iso && length == ISO_DATE_LENGTH && isIsoDate(bytes)) {
            out.append(bytes, 0, length);
            return;
        }
        String text = new String(bytes, 0, length, UTF_8);
        try {
            boolean serial = !iso && EXCEL.equals(pattern);
            out.append((serial ? fromExcel(text) : LocalDate.parse(text, iso ? ISO : formatter)).toString());
        } catch (DateTimeException | NumberFormatException e) {
            throw new BadRowException(Words.quoted(original.text()) + " is not a date in the form "
                    + (iso ? "yyyy-MM-dd" : pattern) + ". "
                    + (text.chars().anyMatch(Character::isDigit)
                            ? "Give the table's own form with --date-format"
                            : remedyForWord(original)));
        }
    }

    private static boolean isIsoDate(byte[] bytes) {
        int year = number(bytes, 0, 4);
        int month = number(bytes, 5, 7);
        int day = number(bytes, 8, 10);
        return bytes[4] == '-'
                && bytes[7] == '-'
                && year >= 0
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= Month.of(month).length(Year.isLeap(year));
    }

    private static int number(byte[] bytes, int from, int to) {
        int number = 0;
        for (int at = from; at < to; at++) {
            if (bytes[at] < '0' || bytes[at] > '9') {
                return -1;
            }
            number = number * 10 + bytes[at] - '0';
        }
        return number;
    }

    private static LocalDate fromExcel(String text) {
        int serial = Integer.parseInt(text.replaceFirst("[.,]\\d*$", ""));
        if (serial < 1 || serial == EXCEL_LEAP_DAY || serial > EXCEL_LAST_DAY) {
            throw new DateTimeException("not a day in Excel's calendar");
        }
        return LocalDate.of(1899, 12, serial < EXCEL_LEAP_DAY ? 31 : 30).plusDays(serial);
    }
}
