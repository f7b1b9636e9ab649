/** The command as {@code hadoop jar} and {@code spark-submit} run it. */
@NullMarked
package dev.tenon.internal.jobjar;

import org.jspecify.annotations.NullMarked;
