package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.IsoChronology;
import java.time.zone.ZoneOffsetTransition;
import org.jspecify.annotations.Nullable;

/**
 * Reads text and typed values as dates and times, and holds the last one as it was written. ISO is parsed by hand, since
 * the JDK's parser is slow to load and to run. One thread uses it.
 */
public final class TimeReader {
    private static final int NANO_DIGITS = 9;
    private static final int MAX_YEAR_DIGITS = 9;
    private static final int MAX_OFFSET_HOURS = 18;

    /** What a value says. Those that are only the start of a date or time stand for their first instant. */
    public enum Form {
        YEAR,
        MONTH,
        DATE,
        /** From a pattern that has an hour from 1 to 12, but no AM or PM. {@link #read} does not take it. */
        DATE_AND_UNCLEAR_TIME,
        /** A date and an hour. */
        HOUR,
        TIMESTAMP,
        /** A time of day with no date. */
        TIME
    }

    private final @Nullable DatePattern pattern;

    private Form form = Form.DATE;
    private long epochDay;
    private long nanoOfDay;
    private boolean hasOffset;
    private int offsetSeconds;

    private byte[] bytes = new byte[0];
    private int at;
    private int end;

    /** @throws dev.tenon.UsageException if the notation's date format is no pattern */
    public TimeReader(Notation notation) {
        String format = notation.dateFormat();
        pattern = format == null ? null : new DatePattern(format);
    }

    /** Whether the value is in the table's date format, or else in ISO. Blanks round it do not count. */
    public boolean read(Value value) {
        return (readInOwnFormat(value) && form != Form.DATE_AND_UNCLEAR_TIME)
                || (pattern != null && readIso(value.bytes(), value.from(), value.to()));
    }

    /** The same, but text in a table that has a date format must be in that. */
    public boolean readInOwnFormat(Value value) {
        return (pattern == null || value.kind() == Kind.TEMPORAL)
                ? readIso(value.bytes(), value.from(), value.to())
                : pattern.read(value.text().strip(), this);
    }

    /** Takes {@code T} or a space before the time, and {@code Z}, {@code UTC} or an offset after it. */
    public boolean readIso(byte[] text, int from, int to) {
        if (readUsual(text, from, to)) {
            return true;
        }
        if (bytes != text) {
            bytes = text;
        }
        at = from;
        end = to;
        while (at < end && (text[at] & 0xFF) <= ' ') {
            at++;
        }
        while (at < end && (text[end - 1] & 0xFF) <= ' ') {
            end--;
        }
        set(Form.TIME, 0, 0);
        if (end - at >= 4 && (text[at + 1] == ':' || text[at + 2] == ':')) {
            boolean isTime = readClock(number(text[at + 1] == ':' ? 1 : 2));
            hasOffset = skip('Z');
            return isTime && at == end;
        }
        return readDate() && (at == end || (form == Form.DATE && readTimeAfterDate()));
    }

    private boolean readUsual(byte[] text, int from, int to) {
        boolean hasTime = to - from == UsualTimes.TIMESTAMP_BYTES;
        long day = hasTime || to - from == UsualTimes.DATE_BYTES ? UsualTimes.epochDay(text, from) : UsualTimes.OTHER;
        long second = hasTime ? UsualTimes.secondOfDay(text, from) : 0;
        if (day == UsualTimes.OTHER || second == UsualTimes.OTHER) {
            return false;
        }
        set(hasTime ? Form.TIMESTAMP : Form.DATE, day, second * Times.NANOS_PER_SECOND);
        return true;
    }

    private boolean readDate() {
        boolean negative = skip('-');
        boolean signed = negative || skip('+');
        int yearDigits = signed ? digitsAhead() : 4;
        int year = yearDigits < 4 || yearDigits > MAX_YEAR_DIGITS ? -1 : number(yearDigits);
        int month = 1;
        int day = 1;
        form = Form.YEAR;
        if (skip('-')) {
            month = number(2);
            form = Form.MONTH;
            if (skip('-')) {
                day = number(2);
                form = Form.DATE;
            }
        }
        if (year < 0 || month < 1 || month > 12 || day < 1 || (signed && form != Form.DATE)) {
            return false;
        }
        if (day > Month.of(month).length(IsoChronology.INSTANCE.isLeapYear(year))) {
            return false;
        }
        epochDay = LocalDate.of(negative ? -year : year, month, day).toEpochDay();
        return true;
    }

    private boolean readTimeAfterDate() {
        boolean separated = skip('T') || skip('t');
        if (!(skip(' ') || separated)) {
            return false;
        }
        boolean hasOneDigit = at + 1 < end && bytes[at + 1] == ':';
        int hour = number(hasOneDigit ? 1 : 2);
        if (at == end) {
            set(Form.HOUR, epochDay, hour * 3600L * Times.NANOS_PER_SECOND);
            return hour >= 0 && hour < 24;
        }
        form = Form.TIMESTAMP;
        return readClock(hour) && (at == end || readOffset());
    }

    private boolean readClock(int hour) {
        int minute = skip(':') ? number(2) : -1;
        int second = 0;
        long nanos = 0;
        if (skip(':')) {
            second = number(2);
            nanos = skip('.') || skip(',') ? readFraction() : 0;
        }
        nanoOfDay = (hour * 3600L + minute * 60L + second) * Times.NANOS_PER_SECOND + nanos;
        return (hour | minute | second | nanos) >= 0 && minute < 60 && second < 60 && nanoOfDay <= Times.NANOS_PER_DAY;
    }

    private long readFraction() {
        int places = Math.min(NANO_DIGITS, digitsAhead());
        long nanos = number(places) * Digits.powerOfTen(NANO_DIGITS - places);
        while (at < end && bytes[at] == '0') {
            at++;
        }
        return nanos;
    }

    private boolean readOffset() {
        hasOffset = true;
        skip(' ');
        boolean west = skip('-');
        if (west || skip('+')) {
            int hours = number(2);
            int minutes = skip(':') || digitsAhead() > 0 ? number(2) : 0;
            if (hours < 0 || hours > MAX_OFFSET_HOURS || minutes < 0 || minutes >= 60) {
                return false;
            }
            offsetSeconds = (west ? -60 : 60) * (hours * 60 + minutes);
            // Go prints the zone's name after its offset.
            skip(' ');
        } else if (skip('Z') || skip('z')) {
            return at == end;
        }
        return at == end || (end - at == 3 && (skipWord("utc") || skipWord("gmt")));
    }

    private boolean skipWord(String lowerCase) {
        for (int index = 0; index < lowerCase.length(); index++) {
            if ((bytes[at + index] | 0x20) != lowerCase.charAt(index)) {
                return false;
            }
        }
        at += lowerCase.length();
        return true;
    }

    private boolean skip(char character) {
        boolean found = at < end && bytes[at] == character;
        at += found ? 1 : 0;
        return found;
    }

    private int digitsAhead() {
        int stop = at;
        while (stop < end && Digits.isDigit(bytes[stop])) {
            stop++;
        }
        return stop - at;
    }

    /** The value of exactly so many digits, or -1. */
    private int number(int count) {
        if (count > end - at) {
            return -1;
        }
        at += count;
        return (int) Digits.parse(bytes, at - count, at);
    }

    /** Of a time of day: what a clock in UTC shows, if it has an offset. */
    public long nanoOfUtcDay() {
        return offsetSeconds == 0
                ? nanoOfDay
                : Math.floorMod(nanoOfDay - offsetSeconds * Times.NANOS_PER_SECOND, Times.NANOS_PER_DAY);
    }

    void set(Form read, long day, long nanos) {
        // Storing a reference costs a write barrier.
        if (form != read) {
            form = read;
        }
        epochDay = day;
        nanoOfDay = nanos;
        hasOffset = false;
        offsetSeconds = 0;
    }

    void setOffset(int seconds) {
        hasOffset = true;
        offsetSeconds = seconds;
    }

    public Form form() {
        return form;
    }

    /** Whether it has a year, a month and a day, and no hour without its minutes. */
    public boolean hasWholeDate() {
        return form == Form.DATE || form == Form.TIMESTAMP || form == Form.DATE_AND_UNCLEAR_TIME;
    }

    /** The day as written; 0 for a time of day. */
    public long epochDay() {
        return epochDay;
    }

    /** The time as written. It is a whole day for 24:00. */
    public long nanoOfDay() {
        return nanoOfDay;
    }

    public boolean hasOffset() {
        return hasOffset;
    }

    /** East of UTC; 0 if it has none. */
    public int offsetSeconds() {
        return offsetSeconds;
    }

    /** The whole seconds since 1970 in UTC, or by its own clock if it has no offset. */
    public long epochSecond() {
        return epochDay * Times.SECONDS_PER_DAY + nanoOfDay / Times.NANOS_PER_SECOND - offsetSeconds;
    }

    public int nanoOfSecond() {
        return (int) (nanoOfDay % Times.NANOS_PER_SECOND);
    }

    /**
     * Gives a value that has no offset that of a zone. A date becomes the first instant of its day there.
     *
     * @throws BadRowException if the zone's clocks skip that time or show it twice, as no instant is then the right one
     */
    public void placeIn(ZoneId zone) {
        if (hasOffset || form == Form.TIME) {
            return;
        }
        LocalDateTime local = LocalDateTime.ofEpochSecond(epochSecond(), nanoOfSecond(), ZoneOffset.UTC);
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        if (change != null && form == Form.TIMESTAMP) {
            throw new BadRowException("the clocks of " + zone + (change.isGap() ? " skip " : " show ") + local
                    + (change.isGap() ? "" : " twice")
                    + ". Write such times with their offset, or set their rows aside with --rejects");
        }
        // In a gap or an overlap this is the offset from before it.
        setOffset(zone.getRules().getOffset(local).getTotalSeconds());
    }
}
