package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.plan.expression.Truth;
import dev.tenon.internal.words.Words;
import java.math.RoundingMode;
import java.util.Locale;

/** Converts to a number. A type that has a scale rounds to it. */
final class ToNumber implements StrictFunction.Kernel {
    private final Conversion conversion;
    private final Decimal number;
    private final Block digits = new Block(0);
    private final Doubles doubles = new Doubles(Double.SIZE);

    ToNumber(Conversion conversion) {
        this.conversion = conversion;
        this.number = new Decimal(conversion.notation());
    }

    @Override
    public int append(Value[] arguments, Block out) {
        Value value = arguments[0];
        DataType to = conversion.to();
        if (value.kind() == Kind.BOOLEAN && conversion.isWritten()) {
            number.set(Truth.isTrue(value) ? 1 : 0, 0);
        } else if (!number.read(value)) {
            doubles.append(notFinite(value), out);
            return Kind.NUMBER;
        }
        if (to.base() == Base.DOUBLE) {
            digits.clear();
            number.appendTo(digits);
            double nearest = Doubles.parse(digits.bytes(), 0, digits.length());
            if (Double.isInfinite(nearest)) {
                throw new BadRowException(Words.quoted(value.text()) + " is too large for a double");
            }
            doubles.append(nearest, out);
            return Kind.NUMBER;
        }
        if (to.base() == Base.INT && conversion.from().base() == Base.DOUBLE) {
            number.set(number.toBigDecimal().setScale(0, RoundingMode.HALF_EVEN));
        }
        return (to.base() == Base.MIXED ? number : number.rescale(to.scale())).appendAs(to, out);
    }

    private double notFinite(Value value) {
        String word =
                conversion.to().base() == Base.DOUBLE ? value.text().strip().toLowerCase(Locale.ROOT) : "";
        return switch (word) {
            case "nan" -> Double.NaN;
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default ->
                throw value.kind() == Kind.NUMBER
                        ? new BadRowException(Words.quoted(value.text()) + " is not a finite number")
                        : Unfit.notANumber(value, conversion.table());
        };
    }
}
