package dev.tenon.internal.run.engine;

import dev.tenon.JoinResult;
import dev.tenon.internal.accounting.report.TaskReport;
import java.util.Map;

/**
 * What an engine did.
 *
 * @param complete false if it stopped early, at a limit or a closed pipe
 * @param readerHasGone whether the output was a pipe that closed
 * @param firstRejects the place and reason of each table's first rejected row, by the table's name
 */
public record Outcome(
        TaskReport report,
        boolean complete,
        boolean readerHasGone,
        Map<String, String> firstRejects,
        JoinResult.Execution execution) {}
