package dev.tenon.internal.data.key;

import dev.tenon.Match;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;
import java.util.Locale;
import java.util.StringJoiner;

/** Exact decimals, and a double's NaN and infinities. */
final class NumberValues implements ValueReader {
    private static final int LONGEST_WORD = "-infinity".length();

    private final NumberReader number;
    private final boolean textMayBeNotFinite;
    private final Origin origin;

    /** Zero while the value is finite. */
    private double notFinite;

    NumberValues(Domain domain, Origin origin) {
        number = new NumberReader(origin.notation());
        textMayBeNotFinite = domain == Domain.DOUBLE;
        this.origin = origin;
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
        String options = optionsForAmount(new NormalText().of(value));
        return options.isEmpty()
                ? Unfit.notANumber(value, origin.table())
                : new BadRowException(Words.quoted(value.text()) + " is not a number, but an amount. Add " + options);
    }

    /** Each way to read it as an amount; empty if there is none, or if it lacks only a decimal mark. */
    private String optionsForAmount(Value value) {
        String rule = origin.matchOption(Match.AMOUNT);
        if (new AmountValues(origin).read(value)) {
            return rule;
        }
        StringJoiner options = new StringJoiner(", or ");
        for (char mark : (origin.notation().decimalMark() == null ? ".," : "").toCharArray()) {
            Origin marked = Origin.of(new Notation(null, mark, null));
            if (!new NumberValues(Domain.NUMBER, marked).read(value) && new AmountValues(marked).read(value)) {
                options.add(rule + " " + Unfit.option("--decimal", origin.table(), String.valueOf(mark)));
            }
        }
        return options.toString();
    }
}
