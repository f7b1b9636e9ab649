/** The functions and operators of the expression language, with DuckDB's names and meanings. */
@NullMarked
package dev.tenon.internal.plan.function;

import org.jspecify.annotations.NullMarked;
