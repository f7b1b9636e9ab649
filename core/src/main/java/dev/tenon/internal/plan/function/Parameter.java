package dev.tenon.internal.plan.function;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Unit;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.words.Words;

/** What a function needs in one place. Text is read as that, and a value of another type is refused. */
enum Parameter {
    /** Any value, as it is spelled. */
    ANY("a value"),
    NUMBER("a number"),
    WHOLE_NUMBER("a whole number"),
    DATE("a date"),
    TIME("a date or a time"),
    CONDITION("true or false");

    private final String noun;

    Parameter(String noun) {
        this.noun = noun;
    }

    /** @param user what needs it, for the error */
    Expression take(Expression argument, String user) {
        DataType type = argument.type();
        boolean fits = switch (this) {
            case ANY -> true;
            case NUMBER, WHOLE_NUMBER -> type.isNumber();
            case DATE -> type.base() == Base.DATE;
            case TIME -> type.base() == Base.DATE || type.base() == Base.TIME || type.base() == Base.TIMESTAMP;
            case CONDITION -> type.base() == Base.BOOLEAN;
        };
        if (!fits && !isText(type) && !(this == CONDITION && type.base() == Base.INT)) {
            throw new UsageException(user + " needs " + noun + ", but " + withItsType(argument));
        }
        Expression read = fits ? argument : Conversion.implied(argument, typeOfText(argument));
        return this == WHOLE_NUMBER && type.base() != Base.INT
                ? Constants.fold(Expression.of(Count.WHOLE, NumberTypes.INT, read))
                : read;
    }

    private DataType typeOfText(Expression text) {
        return switch (this) {
            case ANY -> DataType.TEXT;
            case NUMBER, WHOLE_NUMBER -> NumberTypes.ANY_SCALE;
            case DATE -> DataType.of(Base.DATE);
            case TIME -> timestampFor(text);
            case CONDITION -> DataType.of(Base.BOOLEAN);
        };
    }

    /** Whether only its values say what they are. */
    static boolean isText(DataType type) {
        return type.base() == Base.TEXT || (type.base() == Base.MIXED && !type.isNumber());
    }

    /** The type of a value once it is a timestamp. */
    static DataType timestampFor(Expression value) {
        DataType type = value.type();
        if (value.operation() instanceof Literal literal && isText(type)) {
            TimeReader time = new TimeReader(Notation.STANDARD);
            boolean hasOffset = time.read(literal.toValue()) && time.hasOffset();
            return DataType.timestamp(
                    time.nanoOfSecond() % 1000 == 0 ? Unit.MICROS : Unit.NANOS, hasOffset ? Zone.UTC : Zone.LOCAL);
        }
        return isText(type) || type.contents() == DataType.Contents.ZONED_AS_READ
                ? DataType.of(Base.TIMESTAMP).holding(DataType.Contents.ZONED_AS_READ)
                : DataType.timestamp(type.unit() == Unit.NANOS ? Unit.NANOS : Unit.MICROS, type.zone());
    }

    static String withItsType(Expression value) {
        return Words.printable(value.describe()) + " has the type "
                + (value.type().base() == Base.MIXED ? "decimal" : value.type().describe());
    }
}
