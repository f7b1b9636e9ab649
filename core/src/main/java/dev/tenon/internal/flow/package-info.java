/** How blocks move between stages: threads, order, memory, progress and stopping. */
@NullMarked
package dev.tenon.internal.flow;

import org.jspecify.annotations.NullMarked;
