/** Rows that do not fit in memory: runs in a few temporary files, partitioned and merged. */
@NullMarked
package dev.tenon.internal.exec.spill;

import org.jspecify.annotations.NullMarked;
