/** The one tree of typed expressions, which SQL, the options of a join and the planner all build. */
@NullMarked
package dev.tenon.internal.plan.expression;

import org.jspecify.annotations.NullMarked;
