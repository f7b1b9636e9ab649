package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;

/** Compares two values byte by byte, so each is usually an {@link Encode}. A null makes it unknown. */
public enum Comparison implements Operation {
    LESS("<"),
    EQUAL("="),
    AT_MOST("<="),
    GREATER(">"),
    UNEQUAL("<>"),
    AT_LEAST(">=");

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    public Expression of(Expression first, Expression second) {
        return Expression.of(this, DataType.of(DataType.Base.BOOLEAN), first, second);
    }

    public String symbol() {
        return symbol;
    }

    /** The one that says the same of the values in the other order. */
    public Comparison mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case AT_MOST -> AT_LEAST;
            case GREATER -> LESS;
            case AT_LEAST -> AT_MOST;
            case EQUAL, UNEQUAL -> this;
        };
    }

    /** Whether it holds where the first value is below (negative), equal to or above the second. */
    public boolean admits(int order) {
        return switch (this) {
            case LESS -> order < 0;
            case EQUAL -> order == 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case UNEQUAL -> order != 0;
            case AT_LEAST -> order >= 0;
        };
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator firsts = operands.get(0).newEvaluator();
        Evaluator seconds = operands.get(1).newEvaluator();
        return (left, right) -> {
            Value first = firsts.evaluate(left, right);
            Value second = seconds.evaluate(left, right);
            return first.isNull() || second.isNull() ? Truth.UNKNOWN : Truth.of(admits(first.compareBytes(second)));
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0) + " " + symbol + " " + operands.get(1);
    }
}
