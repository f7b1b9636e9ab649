/** What an engine is given, and what it gives back. */
@NullMarked
package dev.tenon.internal.engine;

import org.jspecify.annotations.NullMarked;
