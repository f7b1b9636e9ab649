/** What the driver needs of MapReduce or Spark: a place to run tasks, with a shuffle between them. */
@NullMarked
package dev.tenon.internal.distributed.cluster;

import org.jspecify.annotations.NullMarked;
