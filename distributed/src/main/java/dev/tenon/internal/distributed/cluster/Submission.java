package dev.tenon.internal.distributed.cluster;

import dev.tenon.internal.distributed.task.Program;
import dev.tenon.internal.distributed.task.TaskInput;
import java.util.List;

/**
 * A job to start. The program's folder exists.
 *
 * @param mapperBytes roughly what one mapper reads
 * @param paths at least one path on each file system that tasks use
 */
public record Submission(String name, Program program, List<Mapper> mappers, long mapperBytes, List<String> paths) {
    /** One mapper's input, and the machines that store most of it. */
    public record Mapper(TaskInput input, List<String> hosts) {}

    public int reducers() {
        return program.reducers();
    }
}
