/** JSON and JSON Lines, in and out. */
@NullMarked
package dev.tenon.internal.formats.json;

import org.jspecify.annotations.NullMarked;
