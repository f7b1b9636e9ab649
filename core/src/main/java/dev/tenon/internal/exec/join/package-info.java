/** The join itself, which both engines run: blocks in, pairs and unmatched rows out, in any amount of memory. */
@NullMarked
package dev.tenon.internal.exec.join;

import org.jspecify.annotations.NullMarked;
