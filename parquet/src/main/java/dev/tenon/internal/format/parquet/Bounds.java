package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.Statistics;

/**
 * The least and greatest value of a column chunk, by which other programs skip row groups. parquet-java's
 * statistics would add 6% to a large join, and more to a small one.
 */
final class Bounds {
    /** Longer bounds would swell the footer. */
    private static final int MAX_BYTES = 128;

    private Bounds() {}

    /** A stretch of values in their plain encoding. */
    record Stretch(Block block, int from, int to) {}

    /** Adds the bounds of the values, if their type has an order. */
    static void addTo(Statistics statistics, ValueType type, List<Stretch> stretches) {
        switch (type.order) {
            case SIGNED, UNSIGNED -> addIntegers(statistics, type, stretches);
            case FLOATING -> addFloating(statistics, type.width, stretches);
            case BYTES -> addByteArrays(statistics, type.width, stretches);
            case SIGNED_BYTES -> addBigEndian(statistics, type.width, stretches);
            case NONE -> {}
        }
    }

    private static void addIntegers(Statistics statistics, ValueType type, List<Stretch> stretches) {
        int width = type.width;
        // With a value in the high bits, and the top one flipped if it is unsigned, all compare as longs.
        int shift = -width << 3;
        long flip = type.order == ValueType.Order.UNSIGNED ? Long.MIN_VALUE : 0;
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (Stretch stretch : stretches) {
            byte[] bytes = stretch.block.bytes();
            for (int at = stretch.from; at < stretch.to; at += width) {
                long value = Bytes.getLong(bytes, at) << shift ^ flip;
                min = Math.min(min, value);
                max = Math.max(max, value);
            }
        }
        if (min <= max) {
            statistics
                    .setMin_value(plain((min ^ flip) >>> shift, width))
                    .setMax_value(plain((max ^ flip) >>> shift, width));
        }
    }

    private static void addFloating(Statistics statistics, int width, List<Stretch> stretches) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (Stretch stretch : stretches) {
            byte[] bytes = stretch.block.bytes();
            for (int at = stretch.from; at < stretch.to; at += width) {
                double value = FloatingType.read(bytes, at, width);
                min = Math.min(min, value);
                max = Math.max(max, value);
            }
        }
        // One NaN leaves no bounds, since readers disagree on where it sorts. A bound of zero covers both zeros.
        if (min <= max) {
            statistics
                    .setMin_value(floating(min == 0 ? -0.0 : min, width))
                    .setMax_value(floating(max == 0 ? 0.0 : max, width));
        }
    }

    private static void addBigEndian(Statistics statistics, int width, List<Stretch> stretches) {
        byte[] min = null;
        byte[] max = null;
        long minHead = Long.MAX_VALUE;
        long maxHead = Long.MIN_VALUE;
        for (Stretch stretch : stretches) {
            byte[] bytes = stretch.block.bytes();
            for (int at = stretch.from; at < stretch.to; at += width) {
                long head = headOf(bytes, at, width) ^ Long.MIN_VALUE;
                if (head <= minHead && (min == null || compareSigned(bytes, at, min) < 0)) {
                    min = Arrays.copyOfRange(bytes, at, at + width);
                    minHead = head;
                }
                if (head >= maxHead && (max == null || compareSigned(bytes, at, max) > 0)) {
                    max = Arrays.copyOfRange(bytes, at, at + width);
                    maxHead = head;
                }
            }
        }
        if (min != null && max != null) {
            statistics.setMin_value(min).setMax_value(max);
        }
    }

    /** Only the first byte has a sign. */
    private static int compareSigned(byte[] bytes, int from, byte[] bound) {
        int order = bytes[from] - bound[0];
        for (int index = 1; order == 0 && index < bound.length; index++) {
            order = Byte.compareUnsigned(bytes[from + index], bound[index]);
        }
        return order;
    }

    private static void addByteArrays(Statistics statistics, int width, List<Stretch> stretches) {
        Stretch min = null;
        Stretch max = null;
        long minHead = Long.MAX_VALUE;
        long maxHead = Long.MIN_VALUE;
        int prefixBytes = width == ValueType.VARIABLE ? Integer.BYTES : 0;
        for (Stretch stretch : stretches) {
            byte[] bytes = stretch.block.bytes();
            for (int at = stretch.from; at < stretch.to; ) {
                int from = at + prefixBytes;
                at = from + (width == ValueType.VARIABLE ? Bytes.getInt(bytes, at) : width);
                long head = headOf(bytes, from, at - from);
                if (head <= minHead && (min == null || compare(bytes, from, at, min) < 0)) {
                    min = new Stretch(stretch.block, from, at);
                    minHead = head;
                }
                if (head >= maxHead && (max == null || compare(bytes, from, at, max) > 0)) {
                    max = new Stretch(stretch.block, from, at);
                    maxHead = head;
                }
            }
        }
        if (min != null && max != null && Math.max(min.to - min.from, max.to - max.from) <= MAX_BYTES) {
            statistics
                    .setMin_value(Arrays.copyOfRange(min.block.bytes(), min.from, min.to))
                    .setMax_value(Arrays.copyOfRange(max.block.bytes(), max.from, max.to));
        }
    }

    /** The first eight bytes, as a number that sorts as they do. Most values are told from a bound by that alone. */
    private static long headOf(byte[] bytes, int from, int length) {
        long mask = length == 0 ? 0 : Bytes.firstBytes(Math.min(Long.BYTES, length));
        return Long.reverseBytes(Bytes.getLong(bytes, from) & mask) ^ Long.MIN_VALUE;
    }

    /** By whole words, which beats {@code Arrays.compareUnsigned} on short values. */
    private static int compare(byte[] bytes, int from, int to, Stretch bound) {
        int shared = Math.min(to - from, bound.to - bound.from);
        for (int done = 0; done < shared; done += Long.BYTES) {
            long head = headOf(bytes, from + done, shared - done);
            long boundHead = headOf(bound.block.bytes(), bound.from + done, shared - done);
            if (head != boundHead) {
                return Long.compare(head, boundHead);
            }
        }
        return (to - from) - (bound.to - bound.from);
    }

    private static byte[] floating(double value, int width) {
        return plain(
                width == Double.BYTES ? Double.doubleToLongBits(value) : Float.floatToIntBits((float) value), width);
    }

    private static byte[] plain(long value, int width) {
        byte[] bytes = new byte[Long.BYTES];
        Bytes.putLong(bytes, 0, value);
        return Arrays.copyOf(bytes, width);
    }
}
