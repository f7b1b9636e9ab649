package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.plan.Plan;
import java.util.List;

/** One input of a job: a table, or the rows that an earlier job made. */
sealed interface JobInput {
    /** Roughly its size as text. */
    long sizeBytes();

    record Table(int number, long sizeBytes) implements JobInput {
        static Table of(Plan plan, int number) {
            return new Table(number, plan.tables().get(number).source().estimatedBytes());
        }
    }

    record Joined(List<TaskFile> files) implements JobInput {
        @Override
        public long sizeBytes() {
            return TaskFile.totalBytes(files);
        }
    }
}
