package dev.tenon;

/** Where a join runs. */
public enum Engine {
    /** In this process. */
    LOCAL,
    /** As MapReduce jobs. It needs the {@code tenon-hadoop} artifact. */
    HADOOP,
    /** As Spark jobs, in the process's Spark context. It needs the {@code tenon-spark} artifact, and Spark. */
    SPARK
}
