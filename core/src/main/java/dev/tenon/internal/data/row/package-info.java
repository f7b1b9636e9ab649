/** Bytes, values, and the one row format that batches, hash pages, spill files and the shuffle share. */
@NullMarked
package dev.tenon.internal.data.row;

import org.jspecify.annotations.NullMarked;
