package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated
@ExtendWith(OnCluster.class)
class LostDataNodeIT {
    @Test
    void dataNodeStopsWhileAReducerWritesToIt(Workspace work) throws Exception {
        String join = ORDERS_WITH_CUSTOMERS + " --full";
        Tables.putOrdersAndCustomers(work, 200_000);
        HeldAttempts held = new HeldAttempts(work, "r_000000_0");
        MiniDFSCluster hdfs = work.cluster.hdfs;

        Run run = work.hadoopJar(join + " -o @/out/ --strategy reduce-side --reducers 1" + held.options());
        held.await(run, "r_000000_0");
        MiniDFSCluster.DataNodeProperties lost = hdfs.stopDataNode(0);
        try {
            held.release();

            work.assertSameAsLocal(join, run, "out");
            // Two copies were asked for, so fewer show that the write went on without the node.
            assertThat(work.namesOnHdfs("out"))
                    .filteredOn(name -> name.startsWith("part-"))
                    .isNotEmpty()
                    .anySatisfy(part -> assertThat(work.cluster
                                    .files()
                                    .getFileBlockLocations(work.onHdfs("out/" + part), 0, 1)[0]
                                    .getNames())
                            .hasSize(1));
        } finally {
            hdfs.restartDataNode(lost, true);
            hdfs.waitActive();
        }
    }
}
