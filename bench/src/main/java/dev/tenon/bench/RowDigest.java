package dev.tenon.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A multiset of parsed rows in fixed memory: a sum of row hashes, which row order and quoting do not change.
 *
 * @param exactSum tells any two values apart
 * @param numericSum takes 1.50 and 1.5 for the same
 */
record RowDigest(long rows, long exactSum, long numericSum) {
    /** Reads a delimited file, or the part files in a folder. */
    static RowDigest of(Path output, char delimiter, boolean hasHeader) throws IOException {
        RowHasher hasher = new RowHasher(hasHeader);
        for (Path file : parts(output)) {
            // One char for each byte: the quickest decoding, and one that hides no difference.
            try (CsvReader<RowHasher> rows = CsvReader.builder()
                    .fieldSeparator(delimiter)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .skipEmptyLines(false)
                    .build(hasher, file, ISO_8859_1)) {
                rows.forEach(RowHasher::addRow);
            }
        }
        return new RowDigest(hasher.rows, hasher.exactSum, hasher.numericSum);
    }

    boolean equalsAsNumbers(RowDigest other) {
        return rows == other.rows && numericSum == other.numericSum;
    }

    private static List<Path> parts(Path output) throws IOException {
        if (!Files.isDirectory(output)) {
            return List.of(output);
        }
        try (Stream<Path> files = Files.list(output)) {
            return files.filter(file -> !file.getFileName().toString().matches("[._].*"))
                    .toList();
        }
    }

    private static final class RowHasher extends AbstractBaseCsvCallbackHandler<RowHasher> {
        private static final long FNV_PRIME = 0x100000001B3L;

        private final boolean hasHeader;
        private long valuesHash;
        private long lengthsHash;
        private long rows;
        private long exactSum;
        private long numericSum;

        RowHasher(boolean hasHeader) {
            this.hasHeader = hasHeader;
        }

        @Override
        protected void handleBegin(long line) {
            valuesHash = 1;
            lengthsHash = 1;
        }

        @Override
        protected void handleField(int index, char[] text, int start, int length, boolean quoted) {
            long hash = valuesHash;
            int end = endWithoutFractionZeros(text, start, start + length);
            for (int at = start; at < end; at++) {
                hash = (hash ^ text[at]) * FNV_PRIME;
            }
            valuesHash = mix(hash + end - start);
            // What was cut off is a point and zeros, so its length says all there is to say of it.
            lengthsHash = lengthsHash * FNV_PRIME + length;
        }

        @Override
        protected RowHasher buildRecord() {
            return this;
        }

        void addRow() {
            if (!hasHeader || getStartingLineNumber() > 1) {
                rows++;
                numericSum += valuesHash;
                exactSum += mix(valuesHash + lengthsHash);
            }
        }

        private static int endWithoutFractionZeros(char[] text, int start, int end) {
            if (end == start || text[end - 1] != '0') {
                return end;
            }
            int point = end - 1;
            while (point > start && text[point] >= '0' && text[point] <= '9') {
                point--;
            }
            if (text[point] != '.') {
                return end;
            }
            int last = end - 1;
            while (text[last] == '0') {
                last--;
            }
            return last == point ? point : last + 1;
        }

        /** Without a full mix, a sum would miss values that were swapped between two rows. */
        private static long mix(long value) {
            long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
            mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
            return mixed ^ (mixed >>> 32);
        }
    }
}
