/** Spark as a cluster. It uses only what has one binary form in Spark 3.5 and 4, and in Scala 2.12 and 2.13. */
@NullMarked
package dev.tenon.internal.spark;

import org.jspecify.annotations.NullMarked;
