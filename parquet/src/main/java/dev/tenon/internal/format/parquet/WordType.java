package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.DataType;

/** A type whose values fit a long, so that many can be parsed with no check for room between them. */
abstract class WordType extends ValueType {
    WordType(int width, DataType columnType, Order order) {
        super(width, columnType, order);
    }

    /** A value's plain encoding, in the low bytes. It throws as {@link #parse} does. */
    abstract long parseWord(byte[] text, int from, int to);

    @Override
    final void parse(byte[] text, int from, int to, Block out) {
        Plain.append(parseWord(text, from, to), width, out);
    }

    @Override
    final void parseAll(byte[] text, int[] starts, int[] ends, int count, Block out) {
        int step = width;
        int at = out.skip(count * step);
        byte[] plain = out.bytes();
        for (int index = 0; index < count; index++, at += step) {
            Bytes.putLong(plain, at, parseWord(text, starts[index], ends[index]));
        }
    }
}
