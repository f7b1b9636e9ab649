/** Delimited text: scanning rows from bytes, and spelling values for output. */
@NullMarked
package dev.tenon.internal.format.text;

import org.jspecify.annotations.NullMarked;
