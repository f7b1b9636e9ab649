/** Delimited text: scanning rows from bytes, and spelling values for output. */
@NullMarked
package dev.tenon.internal.text;

import org.jspecify.annotations.NullMarked;
