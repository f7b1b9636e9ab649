package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Bytes;

/** Reads {@code 2024-03-01} and {@code 2024-03-01 10:00:00} eight bytes at a time, and leaves all else to {@link TimeReader}. */
final class UsualTimes {
    static final int DATE_BYTES = 10;
    static final int TIMESTAMP_BYTES = 19;
    static final long OTHER = Long.MIN_VALUE;

    private static final long ZEROS = '0' * Bytes.LOW_BITS;
    private static final int DAYS_BEFORE_1970 = 719_468;

    private UsualTimes() {}

    static long epochDay(byte[] text, int from) {
        long pairs = threePairs(Bytes.getLong(text, from + 2), '-');
        int tens = text[from] - '0';
        int ones = text[from + 1] - '0';
        int year = (tens * 10 + ones) * 100 + (int) (pairs & 0xFF);
        int month = (int) (pairs >>> 24 & 0xFF);
        int day = (int) (pairs >>> 48 & 0xFF);
        // The 29th of February is left to the calendar.
        int lastDay = month == 2 ? 28 : 30 + ((month + (month >>> 3)) & 1);
        if (pairs == OTHER
                || (tens - 1 | 9 - tens | ones | 9 - ones | month - 1 | 12 - month | day - 1 | lastDay - day) < 0) {
            return OTHER;
        }
        // Years that start in March end with their leap day.
        int isEarly = (month - 3) >>> 31;
        int years = year - isEarly;
        int dayOfYear = (153 * (month - 3 + 12 * isEarly) + 2) / 5 + day - 1;
        return years * 365L + years / 4 - years / 100 + years / 400 + dayOfYear - DAYS_BEFORE_1970;
    }

    /** Of the time after the date that starts at {@code from}. */
    static long secondOfDay(byte[] text, int from) {
        byte separator = text[from + DATE_BYTES];
        long pairs = threePairs(Bytes.getLong(text, from + DATE_BYTES + 1), ':');
        long hour = pairs & 0xFF;
        long minute = pairs >>> 24 & 0xFF;
        long second = pairs >>> 48 & 0xFF;
        return pairs == OTHER || (separator != ' ' && separator != 'T') || (23 - hour | 59 - minute | 59 - second) < 0
                ? OTHER
                : hour * 3600 + minute * 60 + second;
    }

    /** For three pairs of digits with a mark between each two: their values, in bytes 0, 3 and 6. */
    private static long threePairs(long word, char mark) {
        long marks = 1L << 16 | 1L << 40;
        long digits = word ^ ZEROS ^ (marks * (mark ^ '0'));
        boolean fits =
                ((digits | (digits + 0x76 * Bytes.LOW_BITS)) & Bytes.HIGH_BITS) == 0 && (digits & marks * 0xFF) == 0;
        return fits ? (digits * 10 + (digits >>> 8)) & 0x00FF0000FF0000FFL : OTHER;
    }
}
