package dev.tenon.internal.data.type;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.type.DataType.Zone;
import java.io.Serializable;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * The calendar by which a file counts its days. Older Spark and Hive use Java's first one, which is Julian before October
 * 1582 and knows no local mean time. Their dates are read as those programs showed them.
 *
 * @param legacyZone where the writer's clock stood; null for the proleptic calendar of ISO
 */
public record Calendars(@Nullable ZoneId legacyZone) implements Serializable {
    public static final Calendars PROLEPTIC = new Calendars(null);

    public static final String SPARK_VERSION_KEY = "org.apache.spark.version";

    /** Spark refuses early dates in a file that does not name a version from 3.1 on. */
    public static final String PROLEPTIC_SPARK_VERSION = "3.5.0";

    private static final long FIRST_GREGORIAN_DAY = -141_427;
    private static final long FIRST_DAY_OF_1900 = -25_567;
    private static final long MILLIS_PER_DAY = Times.SECONDS_PER_DAY * 1000;
    private static final long NANOS_PER_MILLI = 1_000_000;

    /** That of a file's dates and timestamps, by its metadata. */
    public static Calendars of(Map<String, String> metadata) {
        boolean isOldHive = "false".equals(metadata.get("writer.date.proleptic"))
                || "false".equals(metadata.get("writer.proleptic"));
        return isOldHive
                ? new Calendars(ZoneOffset.UTC)
                : ofSpark(metadata, "org.apache.spark.legacyDateTime", "3.0.0");
    }

    /** That of Parquet's INT96, which Spark changed a version later. */
    public static Calendars ofInt96(Map<String, String> metadata) {
        return ofSpark(metadata, "org.apache.spark.legacyINT96", "3.1.0");
    }

    private static Calendars ofSpark(Map<String, String> metadata, String legacyKey, String firstProleptic) {
        String version = metadata.get(SPARK_VERSION_KEY);
        boolean isOld = version != null && version.indexOf('.') == 1 && version.compareTo(firstProleptic) < 0;
        if (!isOld && !metadata.containsKey(legacyKey)) {
            return PROLEPTIC;
        }
        return new Calendars(ZoneId.of(metadata.getOrDefault("org.apache.spark.timeZone", "UTC"), ZoneId.SHORT_IDS));
    }

    public boolean isLegacy() {
        return legacyZone != null;
    }

    long toProlepticDay(long day) {
        return legacyZone == null || day >= FIRST_GREGORIAN_DAY
                ? day
                : shownAt(day * MILLIS_PER_DAY, ZoneOffset.UTC).toLocalDate().toEpochDay();
    }

    /** Local timestamps came after the change of calendar, and are always proleptic. */
    public void appendTimestamp(long day, long nanoOfDay, Zone zone, Block out) {
        if (legacyZone == null || day >= FIRST_DAY_OF_1900 || zone == Zone.LOCAL) {
            Times.appendTimestamp(day, nanoOfDay, zone, out);
            return;
        }
        long millis = day * MILLIS_PER_DAY + nanoOfDay / NANOS_PER_MILLI;
        long second = shownAt(millis, legacyZone)
                .atZone(legacyZone)
                .withLaterOffsetAtOverlap()
                .toEpochSecond();
        long nanos = Math.floorMod(second, Times.SECONDS_PER_DAY) * Times.NANOS_PER_SECOND
                + nanoOfDay % Times.NANOS_PER_SECOND;
        Times.appendTimestamp(Math.floorDiv(second, Times.SECONDS_PER_DAY), nanos, zone, out);
    }

    /** A leap day that only the Julian calendar has becomes the first of March, as in Spark. */
    private static LocalDateTime shownAt(long millis, ZoneId zone) {
        Calendar old = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
        old.setTimeInMillis(millis);
        int year = old.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - old.get(Calendar.YEAR) : old.get(Calendar.YEAR);
        return LocalDate.of(year, old.get(Calendar.MONTH) + 1, 1)
                .plusDays(old.get(Calendar.DAY_OF_MONTH) - 1L)
                .atTime(old.get(Calendar.HOUR_OF_DAY), old.get(Calendar.MINUTE), old.get(Calendar.SECOND));
    }
}
