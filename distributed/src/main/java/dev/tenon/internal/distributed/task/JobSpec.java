package dev.tenon.internal.distributed.task;

import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.plan.Plan;
import java.util.List;
import java.util.Map;

/**
 * All that the tasks of a job that joins or sorts are told.
 *
 * @param plan with only the first file of each table, as splits bring their own
 * @param libraryBytes what a task's reader of a record format may hold, and what its writers may
 * @param folder where tasks write their files
 * @param partFolders for the outputs that tasks write as part files, where they put them
 * @param joinedFileBytes the size at which a file for a later job is ended, as one mapper reads all of it
 */
public record JobSpec(
        Plan plan,
        Work work,
        Sizing sizing,
        long libraryBytes,
        String folder,
        Map<Channel, PartFolder> partFolders,
        long joinedFileBytes)
        implements Program {
    @Override
    public int reducers() {
        return work.reducers();
    }

    @Override
    public List<String> sharedFiles() {
        return work.sharedFiles();
    }

    @Override
    public TaskResult map(Attempt attempt, TaskInput input, Mapping.Emitter emitter) {
        return new Task(this, attempt.name(), attempt.host(), attempt.control())
                .perform(task -> Mapping.run(task, input, emitter));
    }

    @Override
    public TaskResult reduce(Attempt attempt, ShuffledBlocks blocks) {
        return new Task(this, attempt.name(), attempt.host(), attempt.control())
                .perform(task -> Reducing.run(task, blocks));
    }
}
