package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.data.type.Unfit;

/** Days, as written. */
final class DayValues implements ValueReader {
    private final TimeReader time;
    private final Origin origin;
    private final boolean isOrdered;

    DayValues(Origin origin, ByValue.Purpose purpose) {
        this.origin = origin;
        time = new TimeReader(origin.notation());
        isOrdered = purpose == ByValue.Purpose.ORDER;
    }

    @Override
    public boolean read(Value value) {
        // A bound may be the start of a date, such as 9999, in a table of any format.
        return (time.readInOwnFormat(value) && time.hasWholeDate())
                || (isOrdered && time.read(value) && time.form() != TimeReader.Form.TIME);
    }

    @Override
    public void appendKey(Block out) {
        Times.appendDate(time.epochDay(), out);
    }

    @Override
    public void appendOrder(Block out) {
        OrderBytes.appendInstant(time.epochDay() * Times.SECONDS_PER_DAY, 0, out);
    }

    @Override
    public BadRowException refusal(Value value) {
        return Unfit.notATime(value, "date", origin.notation(), origin.table());
    }
}
