package dev.tenon.cluster;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * HDFS with two DataNodes, YARN with two NodeManagers, and a job history server, all in this JVM. It is never shut down,
 * which is slow and deletes the logs of containers: all of it ends with the namespace.
 */
final class TestCluster {
    private static final int NODES = 2;

    private static final List<String> ADDRESSES = List.of(
            "fs.defaultFS",
            "yarn.resourcemanager.address",
            "yarn.resourcemanager.scheduler.address",
            "yarn.resourcemanager.webapp.address",
            "mapreduce.jobhistory.intermediate-done-dir",
            "mapreduce.jobhistory.address",
            "mapreduce.jobhistory.webapp.address");

    final MiniDFSCluster hdfs;
    final Installation installation;
    final Applications applications;

    /** What the user's shell has, such as the place of a ticket. */
    final Map<String, String> environment = new HashMap<>();

    private final Configuration daemons = new YarnConfiguration();
    private MiniDFSCluster secondHdfs;

    TestCluster() throws Exception {
        NetworkNamespace.requireOwn();
        System.setProperty("test.build.data", Folders.RUN.resolve("nodes").toString());
        daemons.addResource("daemons.xml");
        List<String> shared = new ArrayList<>(ADDRESSES);
        // Hadoop 3.3 does not add this itself, and its application master needs it on Java 17.
        List<String> javaOptions = new ArrayList<>(List.of("--add-opens=java.base/java.lang=ALL-UNNAMED"));
        if (Boolean.getBoolean("kerberos")) {
            Kerberos realm = new Kerberos();
            shared.addAll(realm.secure(daemons));
            javaOptions.add(realm.javaOption());
            environment.put("KRB5CCNAME", realm.logUserIn().toString());
        }
        Configuration configuration = new YarnConfiguration(daemons);
        hdfs = new MiniDFSCluster.Builder(configuration).numDataNodes(NODES).build();
        hdfs.waitActive();
        for (String folder : List.of("/staging", "/user")) {
            createForAll(files(), new Path(folder));
        }

        MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn", NODES);
        yarn.init(configuration);
        yarn.start();
        if (!yarn.waitForNodeManagersToConnect(Await.LIMIT.toMillis())) {
            throw new IOException("the NodeManagers did not connect");
        }
        createForAll(files(), new Path("/staging/history"));
        installation = new Installation(yarn.getConfig(), shared, javaOptions);
        applications = new Applications(yarn.getConfig());
    }

    /** With Kerberos, the user is not the one who runs the daemons. */
    static void createForAll(DistributedFileSystem files, Path folder) throws IOException {
        files.mkdirs(folder);
        files.setPermission(folder, new FsPermission("777"));
    }

    DistributedFileSystem files() throws IOException {
        return hdfs.getFileSystem();
    }

    /** Another HDFS, of which the client's configuration says nothing. */
    synchronized DistributedFileSystem secondFiles() throws IOException {
        if (secondHdfs == null) {
            File disks = Folders.RUN.resolve("nodes/second-hdfs").toFile();
            secondHdfs = new MiniDFSCluster.Builder(new Configuration(daemons), disks).build();
            secondHdfs.waitActive();
        }
        return secondHdfs.getFileSystem();
    }
}
