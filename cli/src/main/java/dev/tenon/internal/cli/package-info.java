/** The command line: options in, a call of the Java API, and the summary out. */
@NullMarked
package dev.tenon.internal.cli;

import org.jspecify.annotations.NullMarked;
