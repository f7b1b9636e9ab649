package dev.tenon.internal.hadoop.task;

import dev.tenon.internal.exec.join.StepOutputs;

/** What a task's file is for. */
public enum Channel {
    OUTPUT,
    UNMATCHED_LEFT,
    UNMATCHED_RIGHT,
    REJECTS,
    /** Joined rows that a later job takes as its left side. */
    NEXT_JOB,
    /** The origins of {@link StepOutputs#sharedOrigins}. */
    ORIGINS,
    /** A right table that every task of a map-side job loads. */
    COPY;

    public static Channel ofUnmatched(int table) {
        return table == 0 ? UNMATCHED_LEFT : UNMATCHED_RIGHT;
    }
}
