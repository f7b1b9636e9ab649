/** What an engine is given, and what it gives back. */
@NullMarked
package dev.tenon.internal.run.engine;

import org.jspecify.annotations.NullMarked;
