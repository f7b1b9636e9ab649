package dev.tenon.internal.hadoop.fs;

import dev.tenon.UsageException;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.UserGroupInformation;

/** Reads the cluster's settings, and lays the user's over them. */
public final class Configurations {
    private static final List<String> SITE_FILES =
            List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml");

    private static final String SPLIT_PROPERTY = "mapreduce.input.fileinputformat.split.maxsize";

    private Configurations() {}

    public static JobConf load(Map<String, String> settings) {
        JobConf configuration = new JobConf();
        String folder = System.getenv("HADOOP_CONF_DIR");
        boolean hasSite = folder != null && !folder.isEmpty();
        if (hasSite) {
            addSite(new File(folder), configuration);
        }
        settings.forEach((key, value) -> configuration.set(key, value, "the command line"));
        // Hadoop's own shutdown hook would close the file systems under the clean-up that follows Ctrl-C.
        configuration.setBoolean("fs.automatic.close", false);
        if (hasSite && !UserGroupInformation.isInitialized()) {
            UserGroupInformation.setConfiguration(configuration);
        }
        return configuration;
    }

    private static void addSite(File folder, Configuration configuration) {
        if (!folder.isDirectory()) {
            throw new UsageException(
                    "HADOOP_CONF_DIR names " + folder + ", which is not a folder. Unset it to run without a cluster");
        }
        for (String name : SITE_FILES) {
            File file = new File(folder, name);
            if (file.isFile()) {
                configuration.addResource(new Path(file.toURI()));
            }
        }
        try {
            // This reads the files.
            configuration.size();
        } catch (RuntimeException e) {
            String reason = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new UsageException("a file in HADOOP_CONF_DIR is not a Hadoop configuration: "
                    + String.valueOf(reason).replace("\n", ""));
        }
    }

    /** The user's size of a split, or 0. */
    public static long splitBytes(Configuration configuration) {
        try {
            return Math.max(0, configuration.getLongBytes(SPLIT_PROPERTY, 0));
        } catch (IllegalArgumentException e) {
            throw new UsageException(SPLIT_PROPERTY + " must be a size, such as 134217728 or 128m");
        }
    }

    /** Whether a property has more than Hadoop's default. */
    public static boolean isSet(Configuration configuration, String key) {
        String[] sources = configuration.getPropertySources(key);
        return sources != null && !sources[sources.length - 1].endsWith("-default.xml");
    }

    /** Sets a property unless the site or the user has. */
    public static void suggest(Configuration configuration, String key, Object value) {
        if (!isSet(configuration, key)) {
            configuration.set(key, value.toString());
        }
    }
}
