/** The hash table that holds the right side of a join. */
@NullMarked
package dev.tenon.internal.exec.table;

import org.jspecify.annotations.NullMarked;
