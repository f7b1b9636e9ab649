package dev.tenon.internal.distributed.task;

import dev.tenon.internal.plan.Split;
import java.io.Serializable;
import java.util.List;

/**
 * What one mapper reads: splits of a table, or files that an earlier job wrote.
 *
 * @param table 0 for the left side, whatever that is made of
 * @param number its place among the mappers of its job
 */
public record TaskInput(int table, int number, List<Split> splits, List<TaskFile> files) implements Serializable {
    boolean isLeft() {
        return table == 0;
    }
}
