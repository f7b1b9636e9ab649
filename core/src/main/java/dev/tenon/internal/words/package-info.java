/** Text for people: numbers, excerpts of data, suggestions and widths. */
@NullMarked
package dev.tenon.internal.words;

import org.jspecify.annotations.NullMarked;
