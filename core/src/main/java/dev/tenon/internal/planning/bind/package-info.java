/** Turns the names in a request into the tables and columns that they mean. */
@NullMarked
package dev.tenon.internal.planning.bind;

import org.jspecify.annotations.NullMarked;
