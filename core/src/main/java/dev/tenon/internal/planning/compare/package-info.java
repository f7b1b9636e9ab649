/** The binders of {@code diff} and {@code update}. */
@NullMarked
package dev.tenon.internal.planning.compare;

import org.jspecify.annotations.NullMarked;
