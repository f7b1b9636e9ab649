/** Wires a plan's operators together, in the same way for every engine. */
@NullMarked
package dev.tenon.internal.exec.pipeline;

import org.jspecify.annotations.NullMarked;
