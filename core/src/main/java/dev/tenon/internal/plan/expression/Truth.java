package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;

/** The three values of a condition. */
public final class Truth {
    public static final Value UNKNOWN = new Value();
    private static final Value TRUE = Value.of(Kind.BOOLEAN, "true");
    private static final Value FALSE = Value.of(Kind.BOOLEAN, "false");

    private Truth() {}

    public static Value of(boolean holds) {
        return holds ? TRUE : FALSE;
    }

    public static boolean isTrue(Value value) {
        return !value.isNull() && value.bytes()[value.from()] == 't';
    }
}
