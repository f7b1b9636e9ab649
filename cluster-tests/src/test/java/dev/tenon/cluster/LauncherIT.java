package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** {@code bin/tenon} with {@code HADOOP_CONF_DIR}, and the local engine on HDFS. */
@ExtendWith(OnCluster.class)
class LauncherIT {
    @Test
    void localFileAndPipeReachTheCluster(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);

        Run run = work.launcher(
                        "join orders=- @/customers.csv --on customer=id --full --engine hadoop --strategy reduce-side")
                .feed(work.local.resolve("orders.csv"))
                .succeeds();

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS + " --full", run, List.of(run.output()));
        assertThat(run.firstJob().reducers()).isPositive();
        assertThat(run.errors()).doesNotContain("INFO", "WARN", "SLF4J");
    }

    @Test
    void localEngineReadsAndWritesHdfs(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 200_000);
        String onHdfs = (ORDERS_WITH_CUSTOMERS + " -o @/out.csv").replace("@", "hdfs://" + work.remote);

        Run run = work.launcher(onHdfs);

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out.csv");
        assertThat(run.applications()).isEmpty();
    }

    @Test
    @Tag("every-hadoop")
    void replacedFileOnHdfsKeepsItsGroupAndMode(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 1_000);
        work.put("out.csv", "old\n");
        FileSystem files = work.cluster.files();
        files.setOwner(work.onHdfs("out.csv"), null, "accounts");
        files.setPermission(work.onHdfs("out.csv"), new FsPermission("640"));

        Run run = work.hadoopJar(ORDERS_WITH_CUSTOMERS + " -o @/out.csv --engine local");

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out.csv");
        FileStatus written = files.getFileStatus(work.onHdfs("out.csv"));
        assertThat(written.getGroup()).isEqualTo("accounts");
        assertThat(written.getPermission()).isEqualTo(new FsPermission("640"));
    }

    @Test
    void localEngineUnderHadoopJarTakesGenericOptions(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);
        Files.writeString(work.local.resolve("site.xml"), """
                <configuration><property><name>dfs.replication</name><value>1</value></property></configuration>""");

        Run run = work.hadoopJar("-conf site.xml " + ORDERS_WITH_CUSTOMERS + " -o @/out.csv --engine local"
                + " -D dfs.blocksize=1m -fs " + work.cluster.files().getUri());

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out.csv");
        assertThat(run.applications()).isEmpty();
        var written = work.cluster.files().getFileStatus(work.onHdfs("out.csv"));
        assertThat(written.getReplication()).isEqualTo((short) 1);
        assertThat(written.getBlockSize()).isEqualTo(1 << 20);
    }
}
