/** The classes that Hadoop instantiates: thin adapters round a task. */
@NullMarked
package dev.tenon.internal.hadoop.mapreduce;

import org.jspecify.annotations.NullMarked;
