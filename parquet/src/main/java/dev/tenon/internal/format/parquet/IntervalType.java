package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Months, days and milliseconds, as an ISO duration such as {@code P14M3DT0.5S}. */
final class IntervalType extends ValueType {
    static final int BYTES = 12;

    private static final Pattern SPELLING = Pattern.compile("P(-?\\d+)M(-?\\d+)DT([\\d.]+)S");

    IntervalType() {
        super(BYTES, DataType.TEXT, Order.NONE);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        long millis = Integer.toUnsignedLong(Bytes.getInt(plain, from + Long.BYTES));
        out.append("P" + Bytes.getInt(plain, from) + "M" + Bytes.getInt(plain, from + Integer.BYTES) + "DT"
                + millis / 1000);
        Digits.appendFraction(millis % 1000, ClockType.MILLIS, out);
        out.append((byte) 'S');
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        Matcher parts = SPELLING.matcher(string(text, from, to));
        require(parts.matches());
        Plain.append(Integer.parseInt(parts.group(1)), Integer.BYTES, out);
        Plain.append(Integer.parseInt(parts.group(2)), Integer.BYTES, out);
        Plain.append(
                new BigDecimal(parts.group(3)).movePointRight(ClockType.MILLIS).longValueExact(), Integer.BYTES, out);
    }
}
