package dev.tenon.internal.planning.planner;

import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.option.WriteOptions;

/**
 * An output as the user gave it, with what its path turned out to be.
 *
 * @param isRows whether the rows go to a program, and not to a file
 */
public record Target(WriteOptions options, Destination destination, boolean isRows) {}
