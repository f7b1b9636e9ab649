package dev.tenon;

/** Where a join runs. */
public enum Engine {
    /** In this process. */
    LOCAL,
    /** As MapReduce jobs. It needs the {@code tenon-hadoop} artifact. */
    HADOOP
}
