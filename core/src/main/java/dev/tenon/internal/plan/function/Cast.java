package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CAST: the names of the types, and which values each takes. */
final class Cast {
    private static final List<String> NAMES = List.of(
            "varchar", "bigint", "decimal(P,S)", "double", "boolean", "date", "time", "timestamp", "timestamptz");

    private Cast() {}

    static Expression of(Expression value, String typeName) {
        DataType from = value.type();
        DataType to = typeOf(typeName);
        if (!Parameter.isText(from) && !converts(from, to.base())) {
            throw new UsageException(Parameter.withItsType(value) + ", which cannot be cast to " + to.describe());
        }
        if (to.base() == Base.TIMESTAMP) {
            DataType own = Parameter.timestampFor(value);
            // A literal's offset was written to be applied.
            to = DataType.timestamp(
                    own.unit(), value.columns().isEmpty() && own.zone() == Zone.UTC ? Zone.UTC : to.zone());
        } else if (to.base() == Base.TIME) {
            to = DataType.time(from.unit(), Zone.LOCAL);
        }
        return Conversion.of(value, to, /* isWritten= */ true);
    }

    private static boolean converts(DataType from, Base to) {
        return switch (to) {
            case TEXT -> true;
            case DATE, TIMESTAMP -> from.base() == Base.DATE || from.base() == Base.TIMESTAMP;
            case TIME -> from.base() == Base.TIME || from.base() == Base.TIMESTAMP;
            default -> from.isNumber() || from.base() == Base.BOOLEAN;
        };
    }

    private static DataType typeOf(String typeName) {
        String name = typeName.toLowerCase(Locale.ROOT).replace(" ", "");
        Matcher decimal = Pattern.compile("(?:decimal|numeric|dec)\\((\\d{1,2})(?:,(\\d{1,2}))?\\)")
                .matcher(name);
        if (decimal.matches()) {
            int precision = Integer.parseInt(decimal.group(1));
            int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
            if (precision < 1 || precision > DataType.MAX_PRECISION || scale > precision) {
                throw new UsageException(name + ": a decimal has 1 to 38 digits, with those after the point");
            }
            return DataType.decimal(precision, scale);
        }
        return switch (name.replaceFirst("^(varchar|char)\\(\\d+\\)$", "$1")) {
            case "varchar", "char", "text", "string" -> DataType.TEXT;
            case "bigint", "int", "integer", "smallint", "tinyint", "long", "int2", "int4", "int8" -> NumberTypes.INT;
            case "hugeint" -> DataType.decimal(DataType.MAX_PRECISION, 0);
            case "decimal", "numeric", "dec" -> DataType.decimal(18, 3);
            case "double", "doubleprecision", "float", "float8", "real" -> NumberTypes.DOUBLE;
            case "boolean", "bool" -> DataType.of(Base.BOOLEAN);
            case "date" -> DataType.of(Base.DATE);
            case "time" -> DataType.of(Base.TIME);
            case "timestamp", "datetime", "timestampwithouttimezone" -> DataType.of(Base.TIMESTAMP);
            case "timestamptz", "timestampwithtimezone" -> DataType.timestamp(DataType.Unit.MICROS, Zone.UTC);
            default ->
                throw new UsageException("there is no type " + Words.quoted(typeName) + "."
                        + Suggestions.didYouMean(typeName, NAMES) + " The types are " + Words.list(NAMES));
        };
    }
}
