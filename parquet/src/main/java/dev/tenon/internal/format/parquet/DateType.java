package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import java.time.LocalDate;

/** Days since 1970, spelled as ISO dates. */
final class DateType extends WordType {
    private static final int USUAL_LENGTH = "2024-01-31".length();

    DateType() {
        super(Integer.BYTES, DataType.of(DataType.Base.DATE), Order.SIGNED);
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
        if (date.getYear() < 1000 || date.getYear() > 9999) {
            out.append(date.toString());
            return;
        }
        Digits.append(date.getYear(), out);
        Digits.appendPadded('-', date.getMonthValue(), 2, out);
        Digits.appendPadded('-', date.getDayOfMonth(), 2, out);
    }

    /** The usual spelling is spared the JDK's general parser, which is slow. */
    static long parseDay(byte[] text, int from, int to) {
        if (to - from != USUAL_LENGTH || text[from + 4] != '-' || text[from + 7] != '-') {
            return LocalDate.parse(string(text, from, to)).toEpochDay();
        }
        long year = Digits.parse(text, from, from + 4);
        require(year != Digits.NONE);
        return LocalDate.of((int) year, (int) Digits.parse(text, from + 5, from + 7), (int)
                        Digits.parse(text, from + 8, to))
                .toEpochDay();
    }
}
