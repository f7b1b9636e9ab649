package dev.tenon.internal.plan.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Decimals;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;

/** Checks values against the type that {@code --type} gave their column. It refuses what would lose digits. */
final class DeclaredType {
    private final DataType type;
    private final KeyEncoder canonical;
    private final Block spelled = new Block();

    DeclaredType(DataType type, KeyRule reading) {
        this.type = type;
        this.canonical = reading.newEncoder();
    }

    /** Appends the value in its type's spelling, and returns its kind. A blank value is null, unless it is to be text. */
    int append(Value value, Block out) {
        if (type.base() == DataType.Base.TEXT && !value.isNull()) {
            value.appendTo(out);
            return Kind.TEXT;
        }
        if (type.base() == DataType.Base.DOUBLE && isNotFinite(value.text())) {
            value.appendTo(out);
            return Kind.NUMBER;
        }
        spelled.clear();
        if (value.isNull() || !canonical.append(value, spelled)) {
            return Kind.NULL;
        }
        String text = new String(spelled.bytes(), 0, spelled.length(), UTF_8);
        try {
            out.append(spell(text, value));
        } catch (ArithmeticException | NumberFormatException e) {
            throw new BadRowException(Words.quoted(value.text()) + " does not fit the type "
                    + type.describe()
                    + ". Give another with --type");
        }
        return switch (type.base()) {
            case DATE -> Kind.TEMPORAL;
            case BOOLEAN -> Kind.BOOLEAN;
            default -> Kind.NUMBER;
        };
    }

    private String spell(String text, Value value) {
        return switch (type.base()) {
            case INT -> Long.toString(Long.parseLong(text));
            case DECIMAL ->
                new BigDecimal(
                                Decimals.parse(spelled.bytes(), 0, spelled.length(), type.precision(), type.scale()),
                                type.scale())
                        .toPlainString();
            case DOUBLE -> {
                Doubles.parseExactly(spelled.bytes(), 0, spelled.length());
                yield text;
            }
            case BOOLEAN ->
                switch (text) {
                    case "true", "t", "yes", "y", "1" -> "true";
                    case "false", "f", "no", "n", "0" -> "false";
                    default -> throw new NumberFormatException();
                };
            default -> day(text, value.text());
        };
    }

    /** A time of day other than midnight would be lost. */
    private static String day(String isoDay, String original) {
        int colon = original.indexOf(':');
        if (colon > 0 && !original.substring(Math.max(0, colon - 2)).matches("[ T0]0:00(:00(\\.0+)?)?\\s*")) {
            throw new ArithmeticException();
        }
        return isoDay;
    }

    private static boolean isNotFinite(String text) {
        return text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity");
    }
}
