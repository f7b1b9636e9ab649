package dev.tenon.internal.parquet;

import dev.tenon.internal.format.ColumnType;
import dev.tenon.internal.row.Block;
import dev.tenon.internal.row.Bytes;
import java.time.LocalDate;

/** Days since 1970, spelled as ISO dates. */
final class DateType extends ValueType {
    private static final int USUAL_LENGTH = "2024-01-31".length();

    DateType() {
        super(Integer.BYTES, ColumnType.of(ColumnType.Base.DATE), Order.SIGNED);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        appendDay(Bytes.getInt(plain, from), out);
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        Plain.appendExact(parseDay(text, from, to), width, out);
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
        int year = (int) Digits.parse(text, from, from + 4);
        require(year != Digits.NONE);
        return LocalDate.of(year, (int) Digits.parse(text, from + 5, from + 7), (int) Digits.parse(text, from + 8, to))
                .toEpochDay();
    }
}
