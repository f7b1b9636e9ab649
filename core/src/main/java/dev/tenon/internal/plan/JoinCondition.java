package dev.tenon.internal.plan;

import dev.tenon.internal.plan.expression.Expression;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a pair of rows with equal keys must also pass to be a match.
 *
 * @param range the part of it that an index can answer
 */
public record JoinCondition(Expression whole, @Nullable RangeCondition range) implements Serializable {}
