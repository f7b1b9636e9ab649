package dev.tenon.internal.distributed.cluster;

import dev.tenon.internal.distributed.task.JobSpec;
import dev.tenon.internal.distributed.task.TaskInput;
import java.util.List;

/**
 * A job to start. Its spec names a folder of its own, which exists.
 *
 * @param mapperBytes roughly what one mapper reads
 * @param paths at least one path on each file system that tasks use
 */
public record Submission(String name, JobSpec spec, List<Mapper> mappers, long mapperBytes, List<String> paths) {
    /** One mapper's input, and the machines that store most of it. */
    public record Mapper(TaskInput input, List<String> hosts) {}

    public int reducers() {
        return spec.work().reducers();
    }
}
