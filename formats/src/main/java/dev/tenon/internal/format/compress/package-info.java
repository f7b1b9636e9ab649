/** Compressed files, in and out. */
@NullMarked
package dev.tenon.internal.format.compress;

import org.jspecify.annotations.NullMarked;
