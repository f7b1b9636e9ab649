package dev.tenon.cluster;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** HDFS with two DataNodes, YARN with two NodeManagers, and a job history server, all in this JVM. It is never shut down, which is slow and deletes the logs of containers: all of it ends with the namespace. */
final class TestCluster {
    private static final int NODES = 2;

    final MiniDFSCluster hdfs;
    final Installation installation;
    final Applications applications;

    TestCluster() throws IOException, InterruptedException, YarnException {
        NetworkNamespace.requireOwn();
        System.setProperty("test.build.data", Folders.RUN.resolve("nodes").toString());
        Configuration configuration = new YarnConfiguration();
        configuration.addResource("daemons.xml");
        hdfs = new MiniDFSCluster.Builder(configuration).numDataNodes(NODES).build();
        hdfs.waitActive();
        MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn", NODES);
        yarn.init(configuration);
        yarn.start();
        if (!yarn.waitForNodeManagersToConnect(60_000)) {
            throw new IOException("the NodeManagers did not connect");
        }
        installation = new Installation(
                yarn.getConfig(),
                List.of(
                        "fs.defaultFS",
                        "yarn.resourcemanager.address",
                        "yarn.resourcemanager.scheduler.address",
                        "yarn.resourcemanager.webapp.address",
                        "mapreduce.jobhistory.intermediate-done-dir",
                        "mapreduce.jobhistory.address",
                        "mapreduce.jobhistory.webapp.address"));
        applications = new Applications(yarn.getConfig());
    }

    DistributedFileSystem files() throws IOException {
        return hdfs.getFileSystem();
    }
}
