package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.data.type.Unfit;

/** Days, as written. */
final class DayValues implements ValueReader {
    private static final int ISO_BYTES = "2024-01-31".length();

    private final TimeReader time;
    private final Origin origin;
    private final boolean isOrdered;
    private final Value last = new Value();

    DayValues(Origin origin, ByValue.Purpose purpose) {
        this.origin = origin;
        time = new TimeReader(origin.notation());
        isOrdered = purpose == ByValue.Purpose.ORDER;
    }

    @Override
    public boolean read(Value value) {
        last.set(value);
        // A bound may be the start of a date, such as 9999, in a table of any format.
        return (time.readInOwnFormat(value) && time.hasWholeDate())
                || (isOrdered && time.read(value) && time.form() != TimeReader.Form.TIME);
    }

    @Override
    public void appendKey(Block out) {
        // An ISO day of the usual length is its own key.
        if (last.length() == ISO_BYTES && origin.notation().dateFormat() == null) {
            last.appendTo(out);
        } else {
            Times.appendDate(time.epochDay(), out);
        }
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
