package dev.tenon.internal.spark;

import dev.tenon.internal.hadoop.fs.Configurations;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/** The process's one Spark context. */
public final class Contexts {
    private Contexts() {}

    /** Settings whose names start with {@code spark.} apply only if the context has yet to start. */
    static JavaSparkContext getOrStart(Map<String, String> settings) {
        SparkConf configuration = new SparkConf();
        settings.forEach((key, value) -> {
            if (key.startsWith("spark.")) {
                configuration.set(key, value);
            }
        });
        configuration.setIfMissing("spark.master", "local[*]").setIfMissing("spark.app.name", "tenon");
        // Hadoop's own shutdown hook would close the file systems under the clean-up that follows Ctrl-C.
        configuration.setIfMissing("spark.hadoop.fs.automatic.close", "false");
        if (configuration.get("spark.master").matches("local(\\[.*)?")) {
            // No block leaves the machine, and no other process has a reason to connect.
            configuration.setIfMissing("spark.shuffle.compress", "false");
            configuration.setIfMissing("spark.driver.host", "localhost");
        }
        try {
            return JavaSparkContext.fromSparkContext(SparkContext.getOrCreate(configuration));
        } catch (Exception e) {
            throw Failures.of("Spark could not start", e);
        }
    }

    /** What the site and {@code spark.hadoop.*} have set, which an executor may not know, and then the user's settings. */
    static Map<String, String> hadoopSettings(JavaSparkContext context, Map<String, String> given) {
        Configuration configuration = context.hadoopConfiguration();
        Map<String, String> settings = new TreeMap<>();
        for (Map.Entry<String, String> property : configuration) {
            if (Configurations.isSet(configuration, property.getKey())) {
                settings.put(property.getKey(), property.getValue());
            }
        }
        settings.putAll(given);
        return settings;
    }

    /** For a process that is about to end. */
    public static void stop() {
        if (SparkEnv.get() != null) {
            SparkContext.getOrCreate().stop();
        }
    }
}
