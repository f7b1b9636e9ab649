package dev.tenon.internal.format.spool;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Display;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds whether every value of a text column is a number, or every one a date, that would show as it is spelled. */
public final class Spellings {
    /** All that a spreadsheet shows, and that any double gives back. */
    private static final int MOST_DIGITS = 15;

    /** LibreOffice shows no more. */
    public static final int MOST_DECIMALS = 20;

    private static final int DATE_LENGTH = "2024-01-31".length();
    private static final int TO_SECONDS_LENGTH = "2024-01-31T23:59:59".length();
    private static final Pattern MOMENT =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,3})?)?)?");

    private boolean allNumbers;
    private boolean allMoments;
    private final boolean takesPoints;
    private boolean anyValue;
    private int leastScale = Integer.MAX_VALUE;
    private int mostScale;
    private int mostWhole;
    private boolean anyFractionEndsInZero;
    private boolean allDates = true;
    private boolean allTimestamps = true;
    private LocalDateTime earliest = LocalDateTime.MAX;

    public Spellings(Display.Typing typing) {
        allNumbers = typing.isAuto();
        allMoments = typing.isAuto();
        takesPoints = typing == Display.Typing.AUTO;
    }

    /** An empty string shows as a null does, and so decides nothing. */
    public void add(Value value) {
        if (value.isNull() || value.length() == 0) {
            return;
        }
        anyValue = true;
        allNumbers = allNumbers && addNumber(value);
        allMoments = allMoments && addMoment(value.text());
    }

    private boolean addNumber(Value value) {
        int scale = scaleOf(value);
        leastScale = Math.min(leastScale, scale);
        mostScale = Math.max(mostScale, scale);
        mostWhole = Math.max(mostWhole, value.length() - (scale > 0 ? scale + 1 : 0));
        anyFractionEndsInZero |= scale > 0 && value.bytes()[value.to() - 1] == '0';
        return scale == 0 || (scale > 0 && takesPoints);
    }

    private boolean addMoment(String text) {
        LocalDateTime moment = momentOf(text);
        if (moment == null) {
            return false;
        }
        allDates &= text.length() == DATE_LENGTH;
        allTimestamps &= text.length() == TO_SECONDS_LENGTH && text.charAt(DATE_LENGTH) == 'T';
        earliest = moment.isBefore(earliest) ? moment : earliest;
        return true;
    }

    /** The digits after the point of a plain number, or -1 for all else, such as 007, +1, .5, -0, 1e3 and long ids. */
    public static int scaleOf(Value value) {
        byte[] text = value.bytes();
        int end = value.to();
        int start = value.from() + (value.length() > 0 && text[value.from()] == '-' ? 1 : 0);
        int point = end;
        int digits = 0;
        for (int at = start; at < end; at++) {
            if (text[at] == '.' && point == end) {
                point = at;
            } else if (text[at] < '0' || text[at] > '9') {
                return -1;
            } else if (digits > 0 || text[at] != '0') {
                digits++;
            }
        }
        int scale = Math.max(0, end - point - 1);
        boolean isPlain = point > start && point != end - 1 && (text[start] != '0' || point == start + 1);
        boolean isMinusZero = digits == 0 && start > value.from();
        return isPlain && !isMinusZero && digits <= MOST_DIGITS && scale <= MOST_DECIMALS ? scale : -1;
    }

    /** Null unless it is an ISO date, alone or with a time of day that has no zone and is no finer than milliseconds. */
    public static @Nullable LocalDateTime momentOf(String text) {
        if (!MOMENT.matcher(text).matches()) {
            return null;
        }
        try {
            LocalDate day = LocalDate.of(
                    Integer.parseInt(text, 0, 4, 10),
                    Integer.parseInt(text, 5, 7, 10),
                    Integer.parseInt(text, 8, 10, 10));
            return text.length() == DATE_LENGTH
                    ? day.atStartOfDay()
                    : day.atTime(LocalTime.parse(text.substring(DATE_LENGTH + 1)));
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    public boolean areNumbers() {
        return anyValue && allNumbers;
    }

    public boolean areMomentsFrom(LocalDateTime first) {
        return anyValue && allMoments && !earliest.isBefore(first);
    }

    /** For a format whose values take their spelling from their column's type: the one that keeps all of them, or text. */
    DataType sharedType() {
        if (areNumbers() && leastScale == mostScale) {
            int precision = mostWhole + mostScale <= 18 ? 18 : DataType.MAX_PRECISION;
            return mostScale == 0 ? DataType.of(DataType.Base.INT) : DataType.decimal(precision, mostScale);
        }
        if (areNumbers() && !anyFractionEndsInZero) {
            return DataType.of(DataType.Base.DOUBLE);
        }
        if (areMomentsFrom(LocalDateTime.MIN) && (allDates || allTimestamps)) {
            return DataType.of(allDates ? DataType.Base.DATE : DataType.Base.TIMESTAMP);
        }
        return DataType.TEXT;
    }
}
