/** What a file format must offer to be read and written. Formats other than text plug in from other artifacts. */
@NullMarked
package dev.tenon.internal.format;

import org.jspecify.annotations.NullMarked;
