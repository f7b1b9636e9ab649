/** What one task does with the core's scan and join. Nothing here needs a Hadoop class. */
@NullMarked
package dev.tenon.internal.hadoop.task;

import org.jspecify.annotations.NullMarked;
