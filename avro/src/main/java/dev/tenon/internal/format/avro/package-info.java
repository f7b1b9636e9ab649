/** Avro container files, through Apache Avro. */
@NullMarked
package dev.tenon.internal.format.avro;

import org.jspecify.annotations.NullMarked;
