package dev.tenon.internal.hadoop.cluster;

import dev.tenon.JoinResult;
import dev.tenon.UsageException;
import dev.tenon.internal.hadoop.fs.Configurations;
import java.io.File;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Sends tenon's code to a cluster. */
final class JobJars {
    private static final String LIBRARIES = "tmpjars";
    /** The cluster has its own Hadoop, and its own way to log. */
    private static final String CLUSTERS_OWN =
            "(hadoop-(client|common|hdfs|mapreduce|yarn|auth|shaded)|slf4j-|commons-logging).*";

    private JobJars() {}

    static void addTo(JobConf configuration) {
        String own = JobConf.findContainingJar(JobJars.class);
        if (own == null) {
            throw new UsageException("to run on a cluster, tenon must be in jar files and not in folders of classes");
        }
        configuration.setJar(own);
        if (own.equals(JobConf.findContainingJar(JoinResult.class))) {
            // The job jar has everything, under names that cannot clash.
            return;
        }
        Set<String> jars = new LinkedHashSet<>(configuration.getStringCollection(LIBRARIES));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            File jar = new File(entry).getAbsoluteFile();
            if (jar.isFile() && !jar.getName().matches(CLUSTERS_OWN) && !jar.equals(new File(own))) {
                jars.add(jar.toURI().toString().replace(",", "%2C"));
            }
        }
        configuration.set(LIBRARIES, String.join(",", jars));
        // Hadoop then keeps its older commons-io, commons-compress and Jackson, and tasks get tenon's.
        Configurations.suggest(configuration, MRJobConfig.MAPREDUCE_JOB_CLASSLOADER, true);
    }
}
