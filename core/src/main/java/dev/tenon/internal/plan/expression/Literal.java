package dev.tenon.internal.plan.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that is known when the join is planned. */
public final class Literal implements Operation {
    private static final long serialVersionUID = 1;
    public static final Expression NULL = of(Kind.NULL, "", DataType.NO_VALUES);

    private final int kind;
    private final byte[] bytes;

    public Literal(Value value) {
        this.kind = value.kind();
        this.bytes = Arrays.copyOfRange(value.bytes(), value.from(), value.to());
    }

    public static Expression of(int kind, String text, DataType type) {
        return Expression.of(new Literal(Value.of(kind, text)), type);
    }

    public static Expression text(String text) {
        return of(Kind.TEXT, text, DataType.TEXT);
    }

    public Value toValue() {
        Value value = new Value();
        value.set(kind, Arrays.copyOf(bytes, bytes.length + Bytes.SLACK), 0, bytes.length);
        return value;
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Value value = toValue();
        return (left, right) -> value;
    }

    @Override
    public String describe(List<String> operands) {
        String text = new String(bytes, UTF_8);
        return switch (kind) {
            case Kind.ABSENT, Kind.NULL -> "null";
            case Kind.NUMBER, Kind.BOOLEAN -> text;
            default -> "'" + text.replace("'", "''") + "'";
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Literal that && that.kind == kind && Arrays.equals(that.bytes, bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
