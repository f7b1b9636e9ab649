package dev.tenon.internal.parquet;

import dev.tenon.internal.format.ColumnType;
import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Bytes;
import java.time.LocalDate;

/** Days since 1970, spelled as ISO dates. */
final class DateType extends WordType {
    private static final int USUAL_LENGTH = "2024-01-31".length();
    private static final int[] DAYS_BEFORE_MONTH = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    private static final int DAYS_BEFORE_1970 = 719_162;

    DateType() {
        super(Integer.BYTES, ColumnType.of(ColumnType.Base.DATE), Order.SIGNED);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        appendDay(Bytes.getInt(plain, from), out);
    }

    @Override
    long parseWord(byte[] text, int from, int to) {
        return Math.toIntExact(parseDay(text, from, to));
    }

    static void appendDay(long epochDay, Block out) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        if (date.getYear() < 0 || date.getYear() > 9999) {
            out.append(LocalDate.ofEpochDay(epochDay).toString());
            return;
        }
        int start = out.length();
        // The two spare digits become the dashes.
        Digits.appendPadded(
                date.getYear() * 1_000_000L + date.getMonthValue() * 1_000L + date.getDayOfMonth(), USUAL_LENGTH, out);
        out.bytes()[start + 4] = '-';
        out.bytes()[start + 7] = '-';
    }

    static long parseDay(byte[] text, int from, int to) {
        if (to - from != USUAL_LENGTH || text[from + 4] != '-' || text[from + 7] != '-') {
            return LocalDate.parse(string(text, from, to)).toEpochDay();
        }
        long head = Bytes.getLong(text, from);
        long digits = (head & 0xFFFFFFFFL) | ((head >>> 8) & 0xFFFF00000000L) | (Bytes.getLong(text, from + 8) << 48);
        int number = (int) Digits.valueOf(digits, Long.BYTES);
        require(number != Digits.NONE);
        return epochDay(number / 10_000, number / 100 % 100, number % 100);
    }

    /** Spares all but leap days and impossible dates the JDK's slower checks. */
    private static long epochDay(int year, int month, int day) {
        if (year == 0
                || month < 1
                || month > 12
                || day < 1
                || day > DAYS_BEFORE_MONTH[month] - DAYS_BEFORE_MONTH[month - 1]) {
            return LocalDate.of(year, month, day).toEpochDay();
        }
        // The last year whose leap day, if it has one, is past.
        int past = year + ((month - 3) >> 31);
        int leapDays = past / 4 - past / 100 + past / 400;
        return (year - 1) * 365L + leapDays + DAYS_BEFORE_MONTH[month - 1] + day - 1 - DAYS_BEFORE_1970;
    }
}
