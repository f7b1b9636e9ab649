/** Parquet, read and written page by page on parquet-java's structures and encodings, which need no Hadoop. */
@NullMarked
package dev.tenon.internal.format.parquet;

import org.jspecify.annotations.NullMarked;
