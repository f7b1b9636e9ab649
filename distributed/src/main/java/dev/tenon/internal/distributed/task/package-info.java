/** What one task does with the core's scan and join. */
@NullMarked
package dev.tenon.internal.distributed.task;

import org.jspecify.annotations.NullMarked;
