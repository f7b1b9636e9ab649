/** Writes blocks of output to a stream, in order and in the output's format. */
@NullMarked
package dev.tenon.internal.format.sink;

import org.jspecify.annotations.NullMarked;
