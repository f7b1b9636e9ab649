package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** No row is lost or counted twice when Spark runs a task again, and a run that fails leaves nothing. */
@Tag("spark")
@ExtendWith(OnCluster.class)
class SparkFailuresIT {
    private static final String JOIN = ORDERS_WITH_CUSTOMERS + " --full";
    private static final String SHUFFLED = JOIN + " -o @/out/ --strategy reduce-side --reducers 2";
    private static final String SPECULATION = " --conf spark.speculation=true --conf spark.speculation.quantile=0.5"
            + " --conf spark.speculation.multiplier=1 --conf spark.speculation.efficiency.enabled=false";
    private static final int ORDERS = 200_000;

    /** The executor takes its mappers' output with it, so mappers whose counts the driver has taken run again. */
    @Test
    void executorDiesWhileAReducerWrites(Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, ORDERS);
        HeldAttempts held = new HeldAttempts(work, "1.0_0.0");
        Run run = work.sparkSubmit(Spark.V3, held.sparkOptions(), SHUFFLED + twoMappers);

        held.await(run, "1.0_0.0").destroyForcibly();

        work.assertSameAsLocal(JOIN, run, "out");
        assertThat(run.errors()).contains("Lost executor", "Resubmitting");
    }

    @Test
    void speculativeReducersRace(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);
        race(Spark.V4, work, "1.0_0", SHUFFLED);
    }

    @Test
    void speculativeMappersRace(Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, ORDERS);
        race(Spark.V3, work, "0.0_0", JOIN + " -o @/out/ --strategy map-side" + twoMappers);
    }

    /** Holds a task until Spark has started it again and both attempts are midway, then lets both go on. */
    private static void race(Spark spark, Workspace work, String task, String line) throws Exception {
        HeldAttempts held = new HeldAttempts(work, task + ".[01]");
        Run run = work.sparkSubmit(spark, held.sparkOptions() + SPECULATION, line);
        ProcessHandle first = held.await(run, task + ".0");
        assertThat(held.await(run, task + ".1")).isNotEqualTo(first);

        held.release();

        work.assertSameAsLocal(JOIN, run, "out");
    }

    @Test
    void executorLostForTheLastTimeLeavesTheOlderOutput(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);
        work.put("out/part-00000.csv", "old\n");
        work.put("out/_SUCCESS", "");
        HeldAttempts held = new HeldAttempts(work, "1.0_0.0");
        Run run = work.sparkSubmit(
                Spark.V4, held.sparkOptions() + " --conf spark.task.maxFailures=1", SHUFFLED + " --overwrite");

        held.await(run, "1.0_0.0").destroyForcibly();

        assertThat(run.exitsWith(1).message()).contains("the Spark job failed", "ExecutorLostFailure");
        assertThat(work.textsOnHdfs("out")).containsExactly("old\n");
        work.assertNothingLeftBehind(run);
    }

    @Test
    void taskThatCannotReadHasTheLocalEnginesMessage(Workspace work) throws Exception {
        String join = Tables.putCutOffOrders(work);

        Run run = work.sparkSubmit(Spark.V3, "--conf spark.task.maxFailures=2", join + " -o @/out/ --reducers 2");

        String expected = work.launcher(join).exitsWith(1).message();
        assertThat(run.exitsWith(1).message()).isEqualTo(expected.replace(work.local.toString(), work.remote));
        work.assertNothingLeftBehind(run);
        assertThat(work.namesOnHdfs(".")).doesNotContain("out");
    }

    @Test
    void interrupt(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, ORDERS);
        HeldAttempts held = new HeldAttempts(work, "1.0_0.0");
        Run run = work.sparkSubmit(Spark.V3, held.sparkOptions(), SHUFFLED);
        ProcessHandle executor = held.await(run, "1.0_0.0");

        run.signal("INT");

        run.exitsWith(130);
        Await.until("the executor is stopped", () -> !executor.isAlive());
        work.assertNothingLeftBehind(run);
        assertThat(work.namesOnHdfs(".")).containsExactlyInAnyOrder("orders.csv", "customers.csv");
    }
}
