package dev.tenon.internal.plan.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.words.Words;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A field that a partition folder above its file has a value for too. The table has only one such column, so a row in
 * which the two differ is bad.
 */
public record PartitionField(FieldValue stored, Folder inFolder) implements ColumnReader {
    /** The folder's value, and the advice by which both values can be read. */
    public record Folder(Literal value, String remedy) implements Serializable {}

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator field = stored.newEvaluator(operands);
        Value expected = inFolder.value().toValue();
        Block lastAgreeing = new Block();
        expected.appendTo(lastAgreeing);
        return (left, right) -> {
            Value value = field.evaluate(left, right);
            int length = value.isNull() ? 0 : value.length();
            if (!Arrays.equals(
                    value.bytes(),
                    value.from(),
                    value.from() + length,
                    lastAgreeing.bytes(),
                    0,
                    lastAgreeing.length())) {
                requireSame(value, expected);
                lastAgreeing.clear();
                lastAgreeing.append(value.bytes(), value.from(), length);
            }
            return value;
        };
    }

    private void requireSame(Value value, Value expected) {
        if (value.isNull() ? expected.isNull() : spelling(value).equals(spelling(expected))) {
            return;
        }
        throw new BadRowException(
                "column " + Words.quoted(stored.columnName()) + " is " + shown(value) + " in the file but "
                        + shown(expected)
                        + " in the name of its folder. " + inFolder.remedy());
    }

    /** Writers spell a folder's value in their own way: {@code month=03}, {@code flag=True}, a space in a time. */
    private static String spelling(Value value) {
        NumberReader number = new NumberReader(Notation.STANDARD);
        if (number.read(value)) {
            Block canonical = new Block();
            number.appendCanonical(canonical);
            return new String(canonical.bytes(), 0, canonical.length(), UTF_8);
        }
        String text = value.text().strip();
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return text.toLowerCase(Locale.ROOT);
        }
        return text.replaceFirst(
                "^(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?:\\.0+|(\\.\\d*[1-9])0*)?Z?$", "$1 $2$3");
    }

    private static String shown(Value value) {
        return value.isNull() ? "null" : Words.quoted(value.text());
    }

    @Override
    public boolean mayFail() {
        return true;
    }

    @Override
    public String describe(List<String> operands) {
        return stored.columnName();
    }

    @Override
    public String columnName() {
        return stored.columnName();
    }
}
