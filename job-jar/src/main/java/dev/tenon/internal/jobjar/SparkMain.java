package dev.tenon.internal.jobjar;

import dev.tenon.Engine;
import dev.tenon.internal.cli.Cli;
import dev.tenon.internal.hadoop.fs.Configurations;
import dev.tenon.internal.hadoop.fs.HadoopStorage;
import dev.tenon.internal.spark.Contexts;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;

/** The entry point of {@code spark-submit tenon-spark.jar}. */
public final class SparkMain {
    private static final String HADOOP_PREFIX = "spark.hadoop.";

    /** Set by {@code bin/tenon}, for which a path with no scheme is always local. */
    private static final String FROM_LAUNCHER = "spark.tenon.launcher";

    private SparkMain() {}

    public static void main(String[] arguments) {
        if (System.getProperty("spark.app.name", "").equals(SparkMain.class.getName())) {
            System.setProperty("spark.app.name", "tenon");
        }
        Map<String, String> settings = hadoopSettings();
        boolean pathsAreLocal = Boolean.getBoolean(FROM_LAUNCHER)
                || HadoopStorage.isLocal(
                        FileSystem.getDefaultUri(Configurations.load(settings)).toString());
        int status =
                new Cli(Main.console(), new ClusterHost(Engine.SPARK, () -> settings, pathsAreLocal)).run(arguments);
        if (status != 0) {
            System.exit(status);
        }
        // YARN takes a driver that calls exit for one that has failed.
        Contexts.stop();
    }

    /** {@code spark-submit} hands over its configuration as system properties. */
    private static Map<String, String> hadoopSettings() {
        Map<String, String> settings = new TreeMap<>();
        for (String key : System.getProperties().stringPropertyNames()) {
            if (key.startsWith(HADOOP_PREFIX)) {
                settings.put(key.substring(HADOOP_PREFIX.length()), System.getProperty(key));
            }
        }
        return settings;
    }
}
