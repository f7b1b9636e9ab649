package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.task.BlockFiles;
import dev.tenon.internal.distributed.task.Channel;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.distributed.task.Work;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import java.util.List;

/** The job that sorts. A sample of the keys gives each reducer a range, so that their files follow one another. */
final class RangeSort {
    private RangeSort() {}

    /** Sorts the rows that the earlier jobs left in {@link Channel#UNSORTED}, and deletes their files. */
    static Totals run(Plan plan, Totals earlier, Jobs jobs, Strategies strategies, Capacity capacity, Inputs inputs) {
        List<TaskFile> files = earlier.take(Channel.UNSORTED);
        JobInput rows = new JobInput.Joined(files);
        double wantedShare = Math.min(1, (double) plan.limitRows() / Math.max(1, TaskFile.totalRows(files)));
        int reducers = strategies.sortReducers((long) (wantedShare * rows.sizeBytes()));
        Work work = new Work.Sort(earlier.sortKeys.divide(reducers, wantedShare));
        Totals sorted = jobs.run(new Jobs.Order("sorting", work, List.of(rows), capacity.splitBytes(rows.sizeBytes())));
        files.forEach(file -> BlockFiles.delete(file, inputs));
        return sorted;
    }
}
