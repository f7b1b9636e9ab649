package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.ValueVector;
import java.util.Arrays;

/**
 * The entries of one leaf in a batch of rows, on their way from a worker to a row group. A batch is one segment for
 * each leaf. After a header come the values in their plain encoding, a byte for each definition level if any value is
 * missing, and a byte for each repetition level if the leaf is nested.
 *
 * @param valuesStart where the values are in the block
 * @param end where the next segment starts
 */
record Segment(Block block, int entries, int values, int valuesStart, int valuesEnd, int end) {
    private static final int HEADER_BYTES = 4 * Integer.BYTES;

    static Segment at(Block block, int start) {
        byte[] bytes = block.bytes();
        int valuesStart = start + HEADER_BYTES;
        return new Segment(
                block,
                Bytes.getInt(bytes, start),
                Bytes.getInt(bytes, start + Integer.BYTES),
                valuesStart,
                valuesStart + Bytes.getInt(bytes, start + 2 * Integer.BYTES),
                valuesStart + Bytes.getInt(bytes, start + 3 * Integer.BYTES));
    }

    byte[] bytes() {
        return block.bytes();
    }

    boolean hasDefinitions() {
        return values < entries;
    }

    int repetitionsStart() {
        return end - entries;
    }

    /** Gathers a segment. */
    static final class Builder {

        final ValueType type;
        final Block definitions = new Block(0);
        final Block repetitions = new Block(0);
        private Block plain = new Block(0);
        private int values;

        Builder(ValueType type) {
            this.type = type;
        }

        /** For a flat column. It returns a set of the kinds that the rows have. */
        int addDefinitions(ValueVector vector, int[] places, int count) {
            long[] spans = vector.spans;
            int kinds = 0;
            for (int row = 0; row < count; row++) {
                kinds |= 1 << ValueVector.kind(spans[places[row]]);
            }
            int at = definitions.skip(count);
            byte[] levels = definitions.bytes();
            if ((kinds & (1 << Kind.ABSENT | 1 << Kind.NULL)) == 0) {
                Arrays.fill(levels, at, at + count, (byte) 1);
                return kinds;
            }
            for (int row = 0; row < count; row++) {
                levels[at + row] = (byte) ValueVector.countValue(spans[places[row]]);
            }
            return kinds;
        }

        void parseValues(byte[] text, int[] starts, int[] ends, int count) {
            type.parseAll(text, starts, ends, count, plain);
            values += count;
        }

        void addDecimal(long unscaled) {
            ((DecimalType) type).append(unscaled, plain);
            values++;
        }

        /** The same for a whole vector of INT32 or INT64 decimals. Returns false, having added none, if one does not fit. */
        boolean addDecimals(ValueVector vector, int[] places, int count) {
            int width = type.width;
            if (width <= 0 || width > Long.BYTES) {
                return false;
            }
            byte[] target = plain.reserve(count * width);
            int at = plain.length();
            int unusedBits = -width << 3;
            long lostBits = 0;
            for (int row = 0; row < count; row++) {
                long span = vector.spans[places[row]];
                int present = -ValueVector.countValue(span);
                int shift = -ValueVector.length(span) << 3;
                long unscaled = (Bytes.getLong(vector.bytes, ValueVector.from(span)) << shift >> shift) & present;
                lostBits |= (unscaled << unusedBits >> unusedBits) ^ unscaled;
                Bytes.putLong(target, at, Long.reverseBytes(unscaled << unusedBits));
                at += width & present;
            }
            if (lostBits == 0) {
                values += (at - plain.length()) / width;
                plain.setLength(at);
            }
            return lostBits == 0;
        }

        /** Takes values that are in their plain encoding already, and passes over nulls. */
        void copyValues(ValueVector vector, int[] places, int count) {
            if (type.width > 0 && type.width <= Long.BYTES) {
                copyWords(vector.bytes, vector.spans, places, count);
            } else {
                copyArrays(vector.bytes, vector.spans, places, count);
            }
        }

        private void copyWords(byte[] source, long[] spans, int[] places, int count) {
            int width = type.width;
            byte[] target = plain.reserve(count * width);
            int at = plain.length();
            for (int row = 0; row < count; row++) {
                long span = spans[places[row]];
                Bytes.putLong(target, at, Bytes.getLong(source, ValueVector.from(span)));
                at += width & -ValueVector.countValue(span);
            }
            values += (at - plain.length()) / width;
            plain.setLength(at);
        }

        private void copyArrays(byte[] source, long[] spans, int[] places, int count) {
            int prefixBytes = type.width == ValueType.VARIABLE ? Integer.BYTES : 0;
            byte[] target = plain.bytes();
            int at = plain.length();
            int copied = 0;
            for (int row = 0; row < count; row++) {
                long span = spans[places[row]];
                int length = ValueVector.length(span);
                int present = ValueVector.countValue(span);
                if (at + length > target.length - Bytes.SLACK - Integer.BYTES) {
                    plain.setLength(at);
                    target = plain.reserve(Integer.BYTES + length);
                }
                Bytes.putInt(target, at, length);
                ValueVector.copy(source, span, target, at + prefixBytes);
                at += (prefixBytes + length) & -present;
                copied += present;
            }
            values += copied;
            plain.setLength(at);
        }

        int sizeBytes() {
            return HEADER_BYTES + plain.length() + definitionBytes() + repetitions.length();
        }

        private int definitionBytes() {
            return values < definitions.length() ? definitions.length() : 0;
        }

        /** Appends the segment, and starts another, for which it keeps about {@code spareBytes} more room at the most. */
        void moveTo(Block batch, int spareBytes) {
            Plain.append(definitions.length(), Integer.BYTES, batch);
            Plain.append(values, Integer.BYTES, batch);
            Plain.append(plain.length(), Integer.BYTES, batch);
            Plain.append(sizeBytes() - HEADER_BYTES, Integer.BYTES, batch);
            batch.append(plain.bytes(), 0, plain.length());
            batch.append(definitions.bytes(), 0, definitionBytes());
            batch.append(repetitions.bytes(), 0, repetitions.length());
            if (plain.bytes().length > 2 * plain.length() + spareBytes) {
                plain = new Block(0);
            }
            plain.clear();
            definitions.clear();
            repetitions.clear();
            values = 0;
        }
    }
}
