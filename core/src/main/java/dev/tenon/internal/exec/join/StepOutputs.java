package dev.tenon.internal.exec.join;

import dev.tenon.internal.flow.Lane;
import org.jspecify.annotations.Nullable;

/**
 * Where one worker sends the results of a step.
 *
 * @param output takes what the step's projection makes
 * @param unmatchedLeft takes what the first table's {@link TablePlan#unmatched} projection makes, if it has one
 * @param unmatchedRight the same for the second table
 * @param sharedOrigins at the last of several steps, takes rows for {@link DistinctKeys}; the first table's rows that
 *     matched at every step are their number plus the tally's. It gets no calls of begin or end.
 */
public record StepOutputs(
        Lane output,
        @Nullable Lane unmatchedLeft,
        @Nullable Lane unmatchedRight,
        @Nullable Lane sharedOrigins) {
    public StepOutputs(Lane output) {
        this(output, null, null, null);
    }
}
