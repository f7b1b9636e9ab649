/** Holds an output's rows back until the types of its text columns are known. */
@NullMarked
package dev.tenon.internal.format.spool;

import org.jspecify.annotations.NullMarked;
