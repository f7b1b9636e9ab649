/** Finds the likely keys of two tables from samples of their rows. */
@NullMarked
package dev.tenon.internal.accounting.keys;

import org.jspecify.annotations.NullMarked;
