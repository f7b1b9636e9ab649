package dev.tenon.internal.jobjar;

import dev.tenon.Engine;
import dev.tenon.Join;
import dev.tenon.internal.cli.Host;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storages;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Under {@code hadoop jar} or {@code spark-submit}, joins run on the cluster, and plain paths usually lie there. */
final class ClusterHost implements Host {
    private final Engine engine;
    private final Supplier<Map<String, String>> given;
    private final boolean pathsAreLocal;
    private @Nullable Map<String, String> settings;

    ClusterHost(Engine engine, Supplier<Map<String, String>> given, boolean pathsAreLocal) {
        this.engine = engine;
        this.given = given;
        this.pathsAreLocal = pathsAreLocal;
    }

    @Override
    public Join defaults(Join join) {
        Join onCluster =
                pathsAreLocal ? join.engine(engine) : join.engine(engine).pathsOnCluster();
        for (Map.Entry<String, String> setting : settings().entrySet()) {
            onCluster = onCluster.hadoopSetting(setting.getKey(), setting.getValue());
        }
        return onCluster;
    }

    /** Asked of {@code NAME=PATH}. No path on HDFS holds a colon, so {@code a=hdfs:///b} is never one. */
    @Override
    public boolean exists(String path) {
        if (pathsAreLocal) {
            return Host.LOCAL.exists(path);
        }
        try {
            return !path.contains(":")
                    && new Storages(new LocalStorage(), settings(), true)
                                    .of(path)
                                    .stat(path)
                            != null;
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }

    /** Read when first needed, so that a bad option is reported as any other is. */
    private Map<String, String> settings() {
        if (settings == null) {
            settings = given.get();
        }
        return settings;
    }
}
