/** Turns key columns into canonical bytes, so that nothing after it knows the match rules. */
@NullMarked
package dev.tenon.internal.data.key;

import org.jspecify.annotations.NullMarked;
