package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.data.type.TimeReader.Form;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;

/** Instants and times of day. */
final class TimeValues implements ValueReader {
    private final TimeReader time;
    private final Domain domain;
    private final Origin origin;
    private final Clock clock;

    /** Beside a typed column, 2024 is more likely a stray number than the first instant of a year. */
    private final boolean takesStartOfDate;

    TimeValues(Domain domain, ByValue.Purpose purpose, Origin origin, Clock clock) {
        this.domain = domain;
        this.origin = origin;
        this.clock = clock;
        time = new TimeReader(origin.notation());
        takesStartOfDate = purpose != ByValue.Purpose.KEY_OR_OTHER_TEXT;
    }

    @Override
    public boolean read(Value value) {
        if (!time.read(value)) {
            return false;
        }
        if (time.form() == Form.TIME) {
            return domain != Domain.INSTANT;
        }
        if (domain == Domain.TIME_OF_DAY || !(takesStartOfDate || time.hasWholeDate())) {
            return false;
        }
        clock.place(time, value);
        return true;
    }

    @Override
    public void appendKey(Block out) {
        long nanos = time.nanoOfDay() - time.offsetSeconds() * Times.NANOS_PER_SECOND;
        Zone zone = clock.basis() == Clock.Basis.UTC ? Zone.UTC : Zone.LOCAL;
        if (time.form() == Form.TIME) {
            Times.appendTime(time.nanoOfUtcDay(), Zone.LOCAL, out);
        } else if (zone == Zone.LOCAL && nanos % Times.NANOS_PER_DAY == 0) {
            Times.appendDate(time.epochDay() + nanos / Times.NANOS_PER_DAY, out);
        } else {
            Times.appendTimestamp(time.epochDay(), nanos, zone, out);
        }
    }

    @Override
    public void appendOrder(Block out) {
        OrderBytes.appendTime(time, out);
    }

    @Override
    public BadRowException refusal(Value value) {
        return domain == Domain.TIME_OF_DAY
                ? new BadRowException(Words.quoted(value.text()) + " is not a time of day. "
                        + Unfit.remedyForWord(value, origin.table()))
                : Unfit.notATime(value, "time", origin.notation(), origin.table());
    }
}
