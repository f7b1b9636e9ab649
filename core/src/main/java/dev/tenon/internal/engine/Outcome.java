package dev.tenon.internal.engine;

import dev.tenon.JoinResult;
import dev.tenon.internal.report.TaskReport;

/**
 * What an engine did.
 *
 * @param complete false if it stopped early, at a limit or a closed pipe
 * @param readerHasGone whether the output was a pipe that closed
 */
public record Outcome(TaskReport report, boolean complete, boolean readerHasGone, JoinResult.Execution execution) {}
