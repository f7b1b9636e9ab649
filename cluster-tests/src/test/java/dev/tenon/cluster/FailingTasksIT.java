package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** No row is lost, repeated or counted twice when Hadoop runs a task more than once. */
@ExtendWith(OnCluster.class)
class FailingTasksIT {
    private static final String JOIN = ORDERS_WITH_CUSTOMERS + " --full";
    private static final int ORDERS = 200_000;

    @Test
    void mapperAndReducerDieMidway(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);
        HeldAttempts held = new HeldAttempts(work, "[mr]_000000_0");

        Run run = work.hadoopJar(JOIN + " -o @/out/ --strategy reduce-side --reducers 2" + held.options());
        held.await(run, "m_000000_0").destroyForcibly();
        held.await(run, "r_000000_0").destroyForcibly();

        work.assertSameAsLocal(JOIN, run, "out");
        assertThat(run.firstJob().attempts())
                .containsEntry("m_000000_0", "FAILED")
                .containsEntry("m_000000_1", "SUCCEEDED")
                .containsEntry("r_000000_0", "FAILED")
                .containsEntry("r_000000_1", "SUCCEEDED");
    }

    @Test
    void speculativeReducersRace(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);

        race(work, "r_000000", " --strategy reduce-side --reducers 2 -D mapreduce.reduce.speculative=true");
    }

    @Test
    void speculativeMappersRace(Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, ORDERS);

        race(work, "m_000000", " --strategy map-side -D mapreduce.map.speculative=true" + twoMappers);
    }

    /** Holds a task until Hadoop has started it again and both attempts are midway, then lets both go on. */
    private static void race(Workspace work, String task, String options) throws Exception {
        HeldAttempts held = new HeldAttempts(work, task + "_[01]");

        Run run = work.hadoopJar(JOIN + " -o @/out/" + options + held.options());
        ProcessHandle first = held.await(run, task + "_0");
        held.await(run, task + "_1");
        assertThat(first.isAlive()).isTrue();
        held.release();

        work.assertSameAsLocal(JOIN, run, "out");
        Map<String, String> attempts = run.firstJob().attempts();
        assertThat(List.of(attempts.get(task + "_0"), attempts.get(task + "_1")))
                .containsExactlyInAnyOrder("SUCCEEDED", "KILLED");
    }
}
