package dev.tenon.internal.plan.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A literal's bytes under an encoding, which are not fit to be shown, with the literal in words. */
public record EncodedLiteral(Literal bytes, String description) implements Operation {
    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        return bytes.newEvaluator(operands);
    }

    @Override
    public String describe(List<String> operands) {
        return description;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EncodedLiteral that && bytes.equals(that.bytes);
    }

    @Override
    public int hashCode() {
        return bytes.hashCode();
    }
}
