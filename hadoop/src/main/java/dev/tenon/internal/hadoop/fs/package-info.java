/** Hadoop's configuration and file systems. */
@NullMarked
package dev.tenon.internal.hadoop.fs;

import org.jspecify.annotations.NullMarked;
