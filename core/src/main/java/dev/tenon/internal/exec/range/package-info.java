/** The index that finds, among the right rows of one key, those whose bounds admit a left row. */
@NullMarked
package dev.tenon.internal.exec.range;

import org.jspecify.annotations.NullMarked;
