/** Turns a pair of rows into a line of output, a row of output columns, or a row for the next step. */
@NullMarked
package dev.tenon.internal.exec.pair;

import org.jspecify.annotations.NullMarked;
