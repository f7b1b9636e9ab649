/** Reads a table's files in parallel and turns them into blocks of rows, with every row boundary proven. */
@NullMarked
package dev.tenon.internal.exec.scan;

import org.jspecify.annotations.NullMarked;
