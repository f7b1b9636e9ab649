package dev.tenon.internal.distributed.cluster;

import dev.tenon.Engine;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import org.jspecify.annotations.Nullable;

/** MapReduce or Spark, as the user has set it up. */
public interface Platform {
    Engine engine();

    /** What runs the jobs, for {@code --explain}. The memory of a task follows it in the same sentence. */
    String description();

    Room room();

    /** One of the user's or the site's properties, or null if it is not set. */
    @Nullable
    String setting(String key);

    /** What it leaves on the cluster is removed by the clean-up of the inputs' control. */
    Cluster open(Inputs inputs, Destination output);
}
