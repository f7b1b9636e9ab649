package dev.tenon.internal.planning.bind;

import dev.tenon.internal.plan.expression.Expression;

/**
 * One value that the output is sorted by.
 *
 * @param key its bytes are in the order of the values
 */
public record SortTerm(Expression key, boolean descending) {}
