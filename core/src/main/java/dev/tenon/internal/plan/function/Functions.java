package dev.tenon.internal.plan.function;

import static dev.tenon.internal.plan.function.Parameter.ANY;
import static dev.tenon.internal.plan.function.Parameter.NUMBER;
import static dev.tenon.internal.plan.function.Parameter.WHOLE_NUMBER;
import static dev.tenon.internal.plan.function.Signature.ofText;
import static java.util.Map.entry;

import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds the typed nodes of the expression language. What depends on no row is computed at once. Every method throws a
 * {@link UsageException} for arguments that it cannot take.
 */
public final class Functions {
    private static final Map<String, Signature> BY_NAME = Map.ofEntries(
            entry("lower", ofText(LetterCase.LOWER, 1, ANY)),
            entry("upper", ofText(LetterCase.UPPER, 1, ANY)),
            entry("trim", ofText(Trim.TRIM, 1, ANY, ANY)),
            entry("ltrim", ofText(Trim.LTRIM, 1, ANY, ANY)),
            entry("rtrim", ofText(Trim.RTRIM, 1, ANY, ANY)),
            entry("left", ofText(Slice.LEFT, 2, ANY, WHOLE_NUMBER)),
            entry("right", ofText(Slice.RIGHT, 2, ANY, WHOLE_NUMBER)),
            entry("substr", ofText(Slice.SUBSTR, 2, ANY, WHOLE_NUMBER, WHOLE_NUMBER)),
            entry("substring", ofText(Slice.SUBSTR, 2, ANY, WHOLE_NUMBER, WHOLE_NUMBER)),
            entry("split_part", ofText(SplitPart.SPLIT_PART, 3, ANY, ANY, WHOLE_NUMBER)),
            entry("replace", ofText(Replace.REPLACE, 3, ANY, ANY, ANY)),
            entry("lpad", ofText(Pad.LPAD, 3, ANY, WHOLE_NUMBER, ANY)),
            entry("rpad", ofText(Pad.RPAD, 3, ANY, WHOLE_NUMBER, ANY)),
            entry("length", Signature.of(Length::of, 1, ANY)),
            entry("concat", ofText(Concatenation.FUNCTION, 1, ANY).withAnyMore()),
            entry("||", ofText(Concatenation.OPERATOR, 2, ANY).withAnyMore()),
            entry("regexp_extract", Signature.of(Regexp.REGEXP_EXTRACT::call, 2, ANY, ANY, WHOLE_NUMBER, ANY)),
            entry("regexp_replace", Signature.of(Regexp.REGEXP_REPLACE::call, 3, ANY, ANY, ANY, ANY)),
            entry("+", Signature.of(Operators::plus, 1, ANY, ANY)),
            entry("-", Signature.of(Operators::minus, 1, ANY, ANY)),
            entry("*", Signature.of(operands -> Operators.onNumbers('*', operands), 2, ANY, ANY)),
            entry("/", Signature.of(operands -> Operators.onNumbers('/', operands), 2, ANY, ANY)),
            entry("abs", Signature.of(Sign::abs, 1, NUMBER)),
            entry("round", Signature.of(Round::of, 1, NUMBER, WHOLE_NUMBER)),
            entry("coalesce", Signature.of(Coalesce.FIRST_NOT_NULL::of, 1, ANY).withAnyMore()));

    /** Binders make these, as they need comparisons or tables. */
    private static final List<String> OTHER_NAMES = List.of("nullif", "filename", "line_number");

    private Functions() {}

    /** Takes a name in lower case, or an operator. A minus with one argument negates. */
    public static Expression call(String name, List<Expression> arguments) {
        Signature signature = BY_NAME.get(name);
        if (signature == null) {
            throw new UsageException("there is no function " + Words.quoted(name) + "." + didYouMean(name));
        }
        return Constants.fold(signature.call(name, arguments));
    }

    /** " Did you mean ...?" with the function that is nearest to an unknown name, or nothing. */
    public static String didYouMean(String name) {
        SortedSet<String> names = new TreeSet<>(BY_NAME.keySet());
        names.addAll(OTHER_NAMES);
        names.removeIf(known -> !Character.isLetter(known.charAt(0)));
        // Whoever writes count means it, however near it is to round.
        return name.equalsIgnoreCase("count") ? "" : Suggestions.didYouMean(name, names);
    }

    public static boolean exists(String name) {
        return BY_NAME.containsKey(name);
    }

    /** An exact number, even if it has an exponent. */
    public static Expression number(String digits) {
        try {
            BigDecimal number = new Decimal().set(Value.of(Kind.NUMBER, digits)).toBigDecimal();
            return Literal.of(Kind.NUMBER, number.toPlainString(), NumberTypes.ofLiteral(number));
        } catch (BadRowException e) {
            throw new UsageException(e.reason());
        }
    }

    public static Expression bool(boolean value) {
        return Literal.of(Kind.BOOLEAN, String.valueOf(value), DataType.of(DataType.Base.BOOLEAN));
    }

    public static Expression date(String text) {
        return timeLiteral("date", text, "2024-03-01");
    }

    public static Expression timestamp(String text) {
        return timeLiteral("timestamp", text, "2024-03-01 10:00:00");
    }

    private static Expression timeLiteral(String typeName, String text, String example) {
        TimeReader time = new TimeReader(Notation.STANDARD);
        if (!time.read(Value.of(Kind.TEXT, text)) || !time.hasWholeDate()) {
            throw new UsageException(Words.quoted(text) + " is not a " + typeName + " in the form " + example);
        }
        return Cast.of(Literal.text(text), typeName);
    }

    public static Expression plusInterval(Expression time, Expression amount, String unit, boolean subtracts) {
        return Constants.fold(Interval.of(time, amount, unit, subtracts));
    }

    public static Expression cast(Expression value, String typeName) {
        return Cast.of(value, typeName);
    }

    /** Reads a value as a date, a time or a timestamp of exactly this type. */
    public static Expression convert(Expression value, DataType type) {
        return Conversion.implied(value, type);
    }

    public static Expression caseOf(
            List<Expression> conditions, List<Expression> results, @Nullable Expression otherwise) {
        List<Expression> operands = new ArrayList<>();
        for (int index = 0; index < conditions.size(); index++) {
            operands.add(asCondition(conditions.get(index)));
            operands.add(results.get(index));
        }
        operands.add(otherwise == null ? Literal.NULL : otherwise);
        return Case.of(operands);
    }

    /** The escape is one character, or empty for none. */
    public static Expression like(Expression text, Expression pattern, String escape) {
        if (escape.codePointCount(0, escape.length()) > 1) {
            throw new UsageException("ESCAPE takes one character, not " + Words.quoted(escape));
        }
        Like like = new Like(escape.isEmpty() ? Like.NO_ESCAPE : escape.codePointAt(0));
        return Expression.of(like, DataType.of(DataType.Base.BOOLEAN), text, pattern);
    }

    public static Expression member(Expression nested, String name) {
        return Member.of(nested, name);
    }

    /** A boolean, or text or an integer that is read as one. */
    public static Expression asCondition(Expression value) {
        return Parameter.CONDITION.take(value, "a condition");
    }
}
