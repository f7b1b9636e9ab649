/** Resolves a query's names, and decides where each of its conditions is tested. */
@NullMarked
package dev.tenon.internal.sql.bind;

import org.jspecify.annotations.NullMarked;
