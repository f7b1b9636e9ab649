/** What Parquet, ORC and Avro share: how typed values become text and back, and what is said when they cannot. */
@NullMarked
package dev.tenon.internal.format.typed;

import org.jspecify.annotations.NullMarked;
