package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.TimeReader.Form;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Converts to a date, a time or a timestamp. A local type takes the clock as written, and any other the instant. */
final class ToTime implements StrictFunction.Kernel {
    private final Conversion conversion;
    private final TimeReader time;

    ToTime(Conversion conversion) {
        this.conversion = conversion;
        this.time = new TimeReader(conversion.notation());
    }

    @Override
    public int append(Value[] arguments, Block out) {
        Value value = arguments[0];
        Base base = conversion.to().base();
        boolean isRead = time.read(value) || (base == Base.DATE && time.readInOwnFormat(value));
        // A month is a date only to a table whose format says that it has no days.
        boolean hasDate = time.hasWholeDate()
                || (time.form() == Form.MONTH && conversion.notation().dateFormat() != null);
        if (isRead && base != Base.TIME && time.form() == Form.TIME) {
            throw new BadRowException(
                    Words.quoted(value.text()) + " has no date. Read a time of day with cast(... as time)");
        }
        if (!isRead || (base == Base.TIME ? time.form() != Form.TIME && time.form() != Form.TIMESTAMP : !hasDate)) {
            throw Unfit.notATime(value, base == Base.DATE ? "date" : "time", conversion.notation(), conversion.table());
        }
        switch (base) {
            case DATE -> Times.appendDate(time.epochDay(), out);
            case TIME -> Times.appendTime(time.nanoOfDay(), Zone.LOCAL, out);
            default -> appendTimestamp(value, out);
        }
        return Kind.TEMPORAL;
    }

    private void appendTimestamp(Value value, Block out) {
        if (conversion.to().zone() == Zone.UTC && !time.hasOffset()) {
            ZoneId zone = conversion.from().zone() == Zone.EITHER
                            && conversion.notation().zone() == null
                    ? ZoneOffset.UTC
                    : conversion.notation().zone();
            if (zone == null) {
                throw new BadRowException(
                        Words.quoted(value.text()) + " has no offset. Say where the table's clocks are, as with "
                                + Unfit.option("--zone", conversion.table(), "UTC"));
            }
            time.placeIn(zone);
        }
        boolean isInstant = time.hasOffset()
                && (conversion.to().zone() == Zone.UTC
                        || conversion.to().contents() == DataType.Contents.ZONED_AS_READ);
        long offsetNanos = isInstant ? time.offsetSeconds() * Times.NANOS_PER_SECOND : 0;
        Times.appendTimestamp(time.epochDay(), time.nanoOfDay() - offsetNanos, isInstant ? Zone.UTC : Zone.LOCAL, out);
    }
}
