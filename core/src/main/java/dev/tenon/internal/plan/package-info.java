/** A request resolved against its files. It is immutable and serializable, and leaves nothing to guess. */
@NullMarked
package dev.tenon.internal.plan;

import org.jspecify.annotations.NullMarked;
