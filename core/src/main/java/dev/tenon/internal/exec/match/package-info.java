/** Gives rows the keys by which the hash join then pairs them, where a key need only be close. */
@NullMarked
package dev.tenon.internal.exec.match;

import org.jspecify.annotations.NullMarked;
