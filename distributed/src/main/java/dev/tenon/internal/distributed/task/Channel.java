package dev.tenon.internal.distributed.task;

import java.io.Serializable;

/**
 * What a task's file is for.
 *
 * @param name part of the file's name
 */
public record Channel(String name) implements Serializable {
    public static final Channel OUTPUT = new Channel("output");
    public static final Channel REJECTS = new Channel("rejects");

    /** Rows that a later job takes as its input. */
    public static final Channel NEXT_JOB = new Channel("next-job");

    /** The output's rows with their sort keys, for the job that sorts. */
    public static final Channel UNSORTED = new Channel("unsorted");

    /** A right table that every task of a map-side job loads. */
    public static final Channel COPY = new Channel("copy");

    public static Channel ofSide(String name) {
        return new Channel(name);
    }
}
