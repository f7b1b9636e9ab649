/** Runs a request from start to end: plans it, guards and stages its outputs, runs an engine, checks, and publishes. */
@NullMarked
package dev.tenon.internal.run;

import org.jspecify.annotations.NullMarked;
