package dev.tenon.internal.sql.condition;

/** How two values must be ordered. */
public enum Operator {
    LESS("<"),
    EQUAL("="),
    AT_MOST("<="),
    GREATER(">"),
    UNEQUAL("<>"),
    AT_LEAST(">=");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public static Operator of(String symbol) {
        for (Operator operator : values()) {
            if (operator.symbol.equals(symbol.equals("!=") ? "<>" : symbol)) {
                return operator;
            }
        }
        throw new IllegalArgumentException(symbol);
    }

    public String symbol() {
        return symbol;
    }

    public Operator negated() {
        return switch (this) {
            case LESS -> AT_LEAST;
            case EQUAL -> UNEQUAL;
            case AT_MOST -> GREATER;
            case GREATER -> AT_MOST;
            case UNEQUAL -> EQUAL;
            case AT_LEAST -> LESS;
        };
    }

    /** Whether it holds for a comparison's result. */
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
}
