/** Makes a plan from a request: opens the tables, chooses the output's format, and lays out the rows. */
@NullMarked
package dev.tenon.internal.planning.planner;

import org.jspecify.annotations.NullMarked;
