/** The engine that runs a plan as MapReduce jobs. */
@NullMarked
package dev.tenon.internal.hadoop;

import org.jspecify.annotations.NullMarked;
