/** Compressed files, in and out. */
@NullMarked
package dev.tenon.internal.formats.compress;

import org.jspecify.annotations.NullMarked;
