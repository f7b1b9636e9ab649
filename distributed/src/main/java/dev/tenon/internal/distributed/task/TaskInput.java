package dev.tenon.internal.distributed.task;

import dev.tenon.internal.plan.Split;
import java.io.Serializable;
import java.util.List;

/**
 * What one mapper reads: splits of a table, files that an earlier job wrote, or the stretches of a survey.
 *
 * @param table 0 for the left side, whatever that is made of
 * @param number its place among the mappers of its job
 */
public record TaskInput(int table, int number, List<Split> splits, List<TaskFile> files, List<Surveying.Errand> errands)
        implements Serializable {
    public TaskInput(int table, int number, List<Split> splits, List<TaskFile> files) {
        this(table, number, splits, files, List.of());
    }

    boolean isLeft() {
        return table == 0;
    }
}
