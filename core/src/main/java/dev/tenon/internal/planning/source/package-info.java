/** Finds a table's files and learns how each is to be read. All guessing happens here, before the join starts. */
@NullMarked
package dev.tenon.internal.planning.source;

import org.jspecify.annotations.NullMarked;
