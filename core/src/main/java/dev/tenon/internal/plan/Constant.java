package dev.tenon.internal.plan;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.io.Serializable;

/** A value of some {@link Kind} that is known when the join is planned. */
public record Constant(int kind, String text) implements Serializable {
    public static final Constant NULL = new Constant(Kind.NULL, "");
    public static final Constant ABSENT = new Constant(Kind.ABSENT, "");

    public Value toValue() {
        return Value.of(kind, text);
    }
}
