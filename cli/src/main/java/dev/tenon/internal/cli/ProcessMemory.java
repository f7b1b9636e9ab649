package dev.tenon.internal.cli;

import dev.tenon.Join;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a limit on the whole process into a limit on tenon's buffers. The launcher has already made the heap as much
 * smaller than {@code --memory} as the JVM needs for itself.
 */
final class ProcessMemory {
    private static final long LEAST_BYTES = 128 << 20;
    private static final long LEAST_BYTES_WITH_S3 = 192 << 20;
    private static final long LEAST_BUFFER_BYTES = 16 << 20;
    /** Classes, the planner, the young generation, and room for the collector to work in. */
    private static final long RESERVED_HEAP_BYTES = 12 << 20;

    private static final double USABLE_SHARE = 0.92;
    private static final int ROWS_PER_LIMIT = 16;

    private ProcessMemory() {}

    static Join limit(Join join, ParsedArguments parsed) {
        String given = parsed.last(Option.MEMORY);
        long heapBytes = Runtime.getRuntime().maxMemory();
        long reservedBytes = RESERVED_HEAP_BYTES + (parsed.mentions("s3://") ? s3Bytes(heapBytes, given) : 0);
        long limitBytes =
                given == null ? Math.max(LEAST_BYTES, heapBytes) : parse(new OptionValue(Option.MEMORY, given));
        long bufferBytes = (long) (Math.min(heapBytes - reservedBytes, limitBytes) * USABLE_SHARE);
        return join.memory(Math.max(LEAST_BUFFER_BYTES, bufferBytes))
                .rowLimit((int) Math.min(Integer.MAX_VALUE, limitBytes / ROWS_PER_LIMIT));
    }

    /** The SDK's own objects, and what is read ahead. */
    private static long s3Bytes(long heapBytes, @Nullable String given) {
        OptionValue limit = given == null ? null : new OptionValue(Option.MEMORY, given);
        if (limit != null && parse(limit) < LEAST_BYTES_WITH_S3) {
            throw limit.invalid("at least 192m with s3://");
        }
        return (12 << 20) + Math.min(128 << 20, heapBytes / 16);
    }

    private static long parse(OptionValue value) {
        Matcher size =
                Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d+)?)([kmgt])(?:i?b)?").matcher(value.text());
        if (!size.matches()) {
            throw value.invalid("a size such as 512m or 4g");
        }
        int unit = "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        long bytes = (long) Math.scalb(Double.parseDouble(size.group(1)), 10 * unit);
        if (bytes < LEAST_BYTES) {
            throw value.invalid("at least 128m");
        }
        return bytes;
    }
}
