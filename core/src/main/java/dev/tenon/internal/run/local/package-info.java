/** The engine that runs a plan on this machine's threads. */
@NullMarked
package dev.tenon.internal.run.local;

import org.jspecify.annotations.NullMarked;
