/** The command as {@code hadoop jar} runs it. */
@NullMarked
package dev.tenon.internal.jobjar;

import org.jspecify.annotations.NullMarked;
