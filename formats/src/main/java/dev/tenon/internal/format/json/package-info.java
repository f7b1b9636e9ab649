/** JSON and JSON Lines, in and out. */
@NullMarked
package dev.tenon.internal.format.json;

import org.jspecify.annotations.NullMarked;
