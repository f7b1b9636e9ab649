package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.plan.expression.Truth;
import dev.tenon.internal.words.Words;
import java.util.Locale;

/** Converts a number, which is true unless it is zero, or a word. */
final class ToBoolean implements StrictFunction.Kernel {
    private final NumberReader numbers = new NumberReader(Notation.STANDARD);

    private final String table;

    ToBoolean(String table) {
        this.table = table;
    }

    @Override
    public int append(Value[] arguments, Block out) {
        Value value = arguments[0];
        Truth.of(value.kind() == Kind.NUMBER ? !numbers.read(value) || numbers.signum() != 0 : readWord(value))
                .appendTo(out);
        return Kind.BOOLEAN;
    }

    private boolean readWord(Value value) {
        return switch (value.text().strip().toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1" -> true;
            case "false", "f", "no", "n", "0" -> false;
            default ->
                throw new BadRowException(Words.quoted(value.text()) + " is neither true nor false. "
                        + Unfit.remedyForWord(value, table));
        };
    }
}
