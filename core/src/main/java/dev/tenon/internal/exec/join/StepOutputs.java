package dev.tenon.internal.exec.join;

import dev.tenon.internal.flow.Lane;
import org.jspecify.annotations.Nullable;

/**
 * Where one worker sends the results of a step.
 *
 * @param output takes what the step's projection makes
 * @param unmatchedLeft takes the unmatched left rows as they are, if they are wanted apart
 * @param unmatchedRight the same for the right rows
 * @param review takes the rows of {@code --review}, if the step makes any
 */
public record StepOutputs(
        Lane output,
        @Nullable Lane unmatchedLeft,
        @Nullable Lane unmatchedRight,
        @Nullable Lane review) {}
