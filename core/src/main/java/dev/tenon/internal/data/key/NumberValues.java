package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.Unfit;
import java.util.Locale;

/** Exact decimals, and a double's NaN and infinities. */
final class NumberValues implements ValueReader {
    private static final int LONGEST_WORD = "-infinity".length();

    private final NumberReader number;
    private final boolean textMayBeNotFinite;
    private final String table;

    /** Zero while the value is finite. */
    private double notFinite;

    NumberValues(Domain domain, Origin origin) {
        number = new NumberReader(origin.notation());
        textMayBeNotFinite = domain == Domain.DOUBLE;
        table = origin.table();
    }

    @Override
    public boolean read(Value value) {
        notFinite = 0;
        if (number.read(value)) {
            return true;
        }
        if ((textMayBeNotFinite || value.kind() == Kind.NUMBER) && value.length() <= LONGEST_WORD) {
            notFinite = switch (value.text().toLowerCase(Locale.ROOT)) {
                case "nan" -> Double.NaN;
                case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
                case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
                default -> 0;
            };
        }
        return !Double.isFinite(notFinite);
    }

    @Override
    public void appendKey(Block out) {
        if (Double.isFinite(notFinite)) {
            number.appendCanonical(out);
        } else {
            out.append(Double.toString(notFinite));
        }
    }

    @Override
    public void appendOrder(Block out) {
        if (Double.isFinite(notFinite)) {
            OrderBytes.appendNumber(number, out);
        } else {
            OrderBytes.appendNotFinite(notFinite, out);
        }
    }

    @Override
    public BadRowException refusal(Value value) {
        return Unfit.notANumber(value, table);
    }
}
