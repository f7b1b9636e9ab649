/** Sorts rows by their keys in fixed memory. */
@NullMarked
package dev.tenon.internal.exec.sort;

import org.jspecify.annotations.NullMarked;
