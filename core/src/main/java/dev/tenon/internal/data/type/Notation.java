package dev.tenon.internal.data.type;

import java.io.Serializable;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * How one table's text spells numbers and times.
 *
 * @param dateFormat a {@code java.time} pattern or {@code excel}; null for ISO
 * @param decimalMark {@code .} or {@code ,}, which also allows grouped digits; null for a point and no grouping
 * @param zone where its times are if they have no offset; null if that is not known
 */
public record Notation(
        @Nullable String dateFormat,
        @Nullable Character decimalMark,
        @Nullable ZoneId zone) implements Serializable {
    public static final Notation STANDARD = new Notation(null, null, null);
}
