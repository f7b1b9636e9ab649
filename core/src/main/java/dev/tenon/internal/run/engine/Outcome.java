package dev.tenon.internal.run.engine;

import dev.tenon.JoinResult;
import dev.tenon.internal.accounting.report.TaskReport;

/**
 * What an engine did.
 *
 * @param complete false if it stopped early, at a limit or a closed pipe
 * @param readerHasGone whether the output was a pipe that closed
 */
public record Outcome(TaskReport report, boolean complete, boolean readerHasGone, JoinResult.Execution execution) {}
