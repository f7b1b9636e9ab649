/** Makes several rows, counts and examples of one row. */
@NullMarked
package dev.tenon.internal.exec.expand;

import org.jspecify.annotations.NullMarked;
