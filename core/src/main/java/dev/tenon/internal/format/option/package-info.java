/** How the user wants a file read or written. */
@NullMarked
package dev.tenon.internal.format.option;

import org.jspecify.annotations.NullMarked;
