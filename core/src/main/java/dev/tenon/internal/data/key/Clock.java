package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.words.Words;
import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the times of one side of a comparison become instants. The plan chooses, and a time that does not fit its choice is
 * a bad row.
 *
 * @param zone where this side's times are if they have no offset; null if that is not known
 * @param remedy what makes the two sides comparable
 */
public record Clock(Basis basis, @Nullable ZoneId zone, String remedy) implements Serializable {
    public static final Clock WALL = new Clock(Basis.WALL, null, "Say where the others are with --zone TABLE=ZONE");

    /** What both sides are compared by. */
    public enum Basis {
        /** Days, which are the same in every zone. */
        CALENDAR,
        /** What the clock shows, as no time has an offset. */
        WALL,
        UTC
    }

    /** Gives the reader's value its offset, if it needs one. */
    public void place(TimeReader time, Value original) {
        TimeReader.Form form = time.form();
        if (form == TimeReader.Form.TIME) {
            return;
        }
        if (basis != Basis.UTC) {
            if (time.hasOffset()) {
                throw mismatch(original, "has an offset, but the times that it is compared with have none");
            }
            if (basis == Basis.CALENDAR && time.nanoOfDay() != 0) {
                throw mismatch(original, "has a time of day, but the first rows had only dates");
            }
        } else if (zone == null) {
            // A year alone marks an open end, as 9999 does, and hours are nothing to that.
            if (!time.hasOffset() && form != TimeReader.Form.YEAR) {
                throw mismatch(original, "has no offset, but the times that it is compared with have one");
            }
        } else if (!zone.equals(ZoneOffset.UTC)) {
            time.placeIn(zone);
        }
    }

    private BadRowException mismatch(Value value, String fault) {
        return new BadRowException(Words.quoted(value.text()) + " " + fault + ". " + remedy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clock that && basis == that.basis && Objects.equals(zone, that.zone);
    }

    @Override
    public int hashCode() {
        return basis.hashCode();
    }
}
