package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Intervals;

/** Months, days and milliseconds, in four bytes each. */
final class IntervalType extends ValueType {
    IntervalType() {
        super(3 * Integer.BYTES, DataType.TEXT, Order.NONE);
    }

    @Override
    void spell(byte[] plain, int from, int length, Block out) {
        long millis = Integer.toUnsignedLong(Bytes.getInt(plain, from + Long.BYTES));
        Intervals.append(
                new Intervals.Interval(Bytes.getInt(plain, from), Bytes.getInt(plain, from + Integer.BYTES), millis),
                out);
    }

    @Override
    void parse(byte[] text, int from, int to, Block out) {
        Intervals.Interval interval = Intervals.parse(string(text, from, to));
        Plain.append(interval.months(), Integer.BYTES, out);
        Plain.append(interval.days(), Integer.BYTES, out);
        Plain.append(interval.millis(), Integer.BYTES, out);
    }
}
