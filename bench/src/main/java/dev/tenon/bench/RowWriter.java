package dev.tenon.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.SplittableRandom;

/** Writes a delimited file field by field, with random values that depend on the seed alone. */
final class RowWriter implements AutoCloseable {
    private static final int FLUSH_CHARS = 1 << 16;

    private final StringBuilder text = new StringBuilder();
    private final OutputStream out;
    private final char delimiter;
    private final SplittableRandom random;
    private final long seed;
    private final double scale;
    private long rowNumber;

    RowWriter(Path file, long seed, double scale) throws IOException {
        this.out = Files.newOutputStream(file);
        this.delimiter = Table.delimiterOf(file.toString());
        this.random = new SplittableRandom(seed);
        this.seed = seed;
        this.scale = scale;
    }

    /** The header is row 0. */
    long rowNumber() {
        return rowNumber;
    }

    long scaled(long count) {
        return Math.max(1, Math.round(count * scale));
    }

    /** A random number from 1 to {@code most}. */
    long upTo(long most) {
        return 1 + random.nextLong(most);
    }

    /** A random number from 1 to {@code most}, in which every order of magnitude is equally likely. */
    long logUniformUpTo(long most) {
        return (long) StrictMath.pow((double) most, random.nextDouble());
    }

    String oneOf(String[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** This row's place, from 1, in a shuffle of {@code rows} rows. It needs no memory: each step is a bijection. */
    long shuffled(long rows) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(rows);
        long place = rowNumber - 1;
        do {
            for (int round = 0; round < 3; round++) {
                place = (place * 0x9E3779B97F4A7C15L + seed) & ((1L << bits) - 1);
                place ^= place >>> (bits / 2 + 1);
            }
        } while (place >= rows);
        return place + 1;
    }

    RowWriter add(CharSequence value) {
        text.append(value).append(delimiter);
        return this;
    }

    RowWriter add(long value) {
        return add("", value);
    }

    RowWriter add(String prefix, long value) {
        text.append(prefix).append(value).append(delimiter);
        return this;
    }

    RowWriter addQuoted(String value) {
        return add('"' + value.replace("\"", "\"\"") + '"');
    }

    /** Adds {@code units} with the decimal point {@code places} digits from the right. */
    RowWriter addDecimal(long units, int places) {
        int start = text.append(units < 0 ? "-" : "").length();
        text.append(Math.abs(units));
        while (text.length() - start <= places) {
            text.insert(start, '0');
        }
        text.insert(text.length() - places, '.').append(delimiter);
        return this;
    }

    RowWriter addDate(long epochDay) {
        return add(LocalDate.ofEpochDay(epochDay).toString());
    }

    void endRow() throws IOException {
        text.setCharAt(text.length() - 1, '\n');
        rowNumber++;
        if (text.length() >= FLUSH_CHARS) {
            flush();
        }
    }

    private void flush() throws IOException {
        out.write(text.toString().getBytes(UTF_8));
        text.setLength(0);
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }
}
