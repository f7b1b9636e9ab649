package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The user has a ticket. Tasks have only the tokens that the client got for them, one for each file system. */
@Tag("kerberos")
@ExtendWith(OnCluster.class)
class KerberosIT {
    private static final String JOIN = ORDERS_WITH_CUSTOMERS + " --full";

    @Test
    void mappersReadASecondFileSystem(Workspace work) throws Exception {
        String join = withOrdersOnTheSecond(work);

        Run run = work.hadoopJar(join + " -o @/out/ --strategy reduce-side");

        work.assertSameAsLocal(JOIN, run, "out");
        assertThat(run.applications())
                .singleElement()
                .matches(job -> job.getUser().equals(Kerberos.USER));
        assertThat(work.cluster.files().getFileStatus(work.onHdfs("out")).getOwner())
                .isEqualTo(Kerberos.USER);
    }

    @Test
    void tasksOfTheLauncherWriteToASecondFileSystem(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);
        DistributedFileSystem second = work.cluster.secondFiles();
        TestCluster.createForAll(second, work.onHdfs("."));

        Run run = work.launcher(JOIN + " --engine hadoop -o " + second.getUri() + work.remote + "/out/")
                .succeeds();

        FileUtil.copy(
                second,
                work.onHdfs("out"),
                work.cluster.files(),
                work.onHdfs("out"),
                /* deleteSource= */ false,
                second.getConf());
        work.assertSameAsLocal(JOIN, run, "out");
    }

    /** Here the driver too has only tokens. */
    @Test
    void sparkDriverRunsOnYarn(Workspace work) throws Exception {
        String join = withOrdersOnTheSecond(work);

        Run run = work.sparkSubmit(
                Spark.V3,
                "--master yarn --deploy-mode cluster --num-executors 1 --conf spark.kerberos.access.hadoopFileSystems="
                        + work.cluster.secondFiles().getUri(),
                join + " -o @/out/ --strategy reduce-side");

        work.assertSameAsLocal(JOIN, run, "out");
        assertThat(run.applications())
                .extracting(ApplicationReport::getFinalApplicationStatus)
                .containsExactly(FinalApplicationStatus.SUCCEEDED);
    }

    @Test
    void withoutATicketOneLineSaysSo(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 1_000);
        work.environment.put("KRB5CCNAME", work.local.resolve("no-ticket").toString());

        Run run = work.launcher(JOIN.replace("@", "hdfs://" + work.remote) + " --engine hadoop")
                .exitsWith(1);

        assertThat(run.errors().lines()).singleElement().asString().contains("orders.csv", "kinit");
    }

    private static String withOrdersOnTheSecond(Workspace work) throws IOException {
        Tables.putOrdersAndCustomers(work, 4_000);
        FileSystem second = work.cluster.secondFiles();
        Path orders = work.onHdfs("orders.csv");
        FileUtil.copy(work.cluster.files(), orders, second, orders, /* deleteSource= */ true, second.getConf());
        return JOIN.replace("@/orders", second.getUri() + "@/orders");
    }
}
