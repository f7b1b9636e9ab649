package dev.tenon.cluster;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.JobInfo;

/** One job, as its application master recorded it. */
record JobHistory(JobInfo job) {
    long mappers() {
        return job.getTotalMaps();
    }

    long reducers() {
        return job.getTotalReduces();
    }

    /** A counter's value in each task of a type. */
    List<Long> perTask(TaskType type, TaskCounter counter) {
        return job.getAllTasks().values().stream()
                .filter(task -> task.getTaskType() == type)
                .map(task -> task.getCounters().findCounter(counter).getValue())
                .toList();
    }

    /** How each attempt ended, by the end of its id, such as {@code r_000000_1}. One that the job's end cut off has no status in the history, and counts as killed. */
    Map<String, String> attempts() {
        Map<String, String> states = new TreeMap<>();
        job.getAllTasks()
                .values()
                .forEach(task -> task.getAllTaskAttempts()
                        .forEach((id, attempt) -> states.put(
                                id.toString().replaceFirst("attempt_\\d+_\\d+_", ""),
                                Objects.requireNonNullElse(attempt.getTaskStatus(), "KILLED"))));
        return states;
    }
}
