package dev.tenon.internal.distributed.task;

import dev.tenon.internal.flow.Control;
import java.io.Serializable;
import java.util.List;

/** What the tasks of one job run. It is all that an adapter knows of them. */
public interface Program extends Serializable {
    /**
     * One attempt at a task.
     *
     * @param name no other attempt has the same
     * @param control the caller cleans up after it
     */
    record Attempt(String name, TaskHost host, Control control) {}

    /** The job's own, where tasks write their files. */
    String folder();

    int reducers();

    /** The files that every task reads. Their names differ. */
    List<String> sharedFiles();

    /** Like {@link #reduce}, it throws only what another attempt might not meet. */
    TaskResult map(Attempt attempt, TaskInput input, Mapping.Emitter emitter);

    TaskResult reduce(Attempt attempt, ShuffledBlocks blocks);
}
