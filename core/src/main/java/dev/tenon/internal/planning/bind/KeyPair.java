package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Expression;

/**
 * One part of a step's key.
 *
 * @param left over the tables before the step; its bytes are equal to those of {@code right} when the rows match
 * @param right over the table that the step adds
 * @param match the rule that was given, or the one that the types amount to
 * @param keepsBothColumns whether equal keys can say different things, so that neither column stands for the other
 */
public record KeyPair(Expression left, Expression right, Match match, boolean keepsBothColumns) {}
