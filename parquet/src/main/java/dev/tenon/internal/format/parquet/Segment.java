package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;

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
        final Block definitions = new Block();
        final Block repetitions = new Block();

        private final Block plain = new Block();
        private int values;

        void addValues(ValueType type, byte[] text, int[] starts, int[] ends, int count) {
            type.parseAll(text, starts, ends, count, plain);
            values += count;
        }

        void addNativeValues(ValueType type, byte[] bytes, int[] starts, int[] ends, int count) {
            type.copyAll(bytes, starts, ends, count, plain);
            values += count;
        }

        /** Appends the segment, and starts another. */
        void moveTo(Block batch) {
            int entries = definitions.length();
            int definitionBytes = values < entries ? entries : 0;
            Plain.append(entries, Integer.BYTES, batch);
            Plain.append(values, Integer.BYTES, batch);
            Plain.append(plain.length(), Integer.BYTES, batch);
            Plain.append(plain.length() + definitionBytes + repetitions.length(), Integer.BYTES, batch);
            batch.append(plain.bytes(), 0, plain.length());
            batch.append(definitions.bytes(), 0, definitionBytes);
            batch.append(repetitions.bytes(), 0, repetitions.length());
            plain.clear();
            definitions.clear();
            repetitions.clear();
            values = 0;
        }
    }
}
