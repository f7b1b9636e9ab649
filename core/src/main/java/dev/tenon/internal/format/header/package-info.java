/** Column names: how a command refers to them, and which row of a file holds them. */
@NullMarked
package dev.tenon.internal.format.header;

import org.jspecify.annotations.NullMarked;
