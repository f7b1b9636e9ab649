package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.apache.hadoop.yarn.api.records.FinalApplicationStatus.FAILED;
import static org.apache.hadoop.yarn.api.records.FinalApplicationStatus.KILLED;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** An output appears whole or not at all, and a run that fails says why and leaves nothing. */
@ExtendWith(OnCluster.class)
class PublishingIT {
    private static final String ONE_REDUCER = ORDERS_WITH_CUSTOMERS + " --strategy reduce-side --reducers 1";

    @Test
    void badRowInALaterSplitHasTheLocalEnginesMessage(Workspace work) throws Exception {
        work.put(
                "orders.csv",
                Tables.csv("number,customer", 40_000, i -> i + (i == 39_000 ? ",c1,surplus" : ",\"c\n1\"")));
        work.put("customers.csv", "id,name\nc1,Ada\n");

        Run run = work.hadoopJar(ORDERS_WITH_CUSTOMERS + " -o @/out/" + Tables.splitsOf(256 << 10));

        String expected = work.launcher(ORDERS_WITH_CUSTOMERS).exitsWith(1).message();
        assertThat(run.exitsWith(1).message())
                .contains("orders.csv", "line 78002")
                .isEqualTo(expected.replace(work.local.toString(), work.remote));
        assertThat(run.applications()).isNotEmpty();
        assertOnlyInputsRemain(work, run);
    }

    @Test
    void deadContainerIsNamedWithItsExitCode(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 50_000);
        HeldAttempts held = new HeldAttempts(work, "r_000000_0");

        Run run = work.hadoopJar(ONE_REDUCER + " -o @/out/ -D mapreduce.reduce.maxattempts=1" + held.options());
        held.await(run, "r_000000_0").destroyForcibly();

        assertThat(run.exitsWith(1).message()).contains("r_000000_0", "137");
        assertOnlyInputsRemain(work, run);
        assertEndedAs(FAILED, run);
    }

    @Test
    void taskThatCannotReadHasTheLocalEnginesMessage(Workspace work) throws Exception {
        String join = Tables.putCutOffOrders(work);

        Run run = work.hadoopJar(join + " -o @/out/ -D mapreduce.map.maxattempts=2");

        String expected = work.launcher(join).exitsWith(1).message();
        assertThat(run.exitsWith(1).message()).isEqualTo(expected.replace(work.local.toString(), work.remote));
        work.assertNothingLeftBehind(run);
        assertEndedAs(FAILED, run);
    }

    /** Only HDFS's id of the file tells the two apart. */
    @Test
    void inputReplacedByOneOfTheSameSizeAndTime(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 50_000);
        long modified =
                work.cluster.files().getFileStatus(work.onHdfs("customers.csv")).getModificationTime();
        HeldAttempts held = new HeldAttempts(work, "r_000000_0");
        Run run = work.hadoopJar(ONE_REDUCER + " -o @/out/" + held.options());
        held.await(run, "r_000000_0");

        work.put(
                "customers.csv",
                Files.readString(work.local.resolve("customers.csv")).replace(",00", ",11"));
        work.cluster.files().setTimes(work.onHdfs("customers.csv"), modified, -1);
        held.release();

        assertThat(run.exitsWith(1).message()).contains("customers.csv", "changed");
        assertOnlyInputsRemain(work, run);
    }

    @Test
    void jobKilledByAnOperator(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 50_000);
        HeldAttempts held = new HeldAttempts(work, "r_000000_0");

        Run run = work.hadoopJar(ONE_REDUCER + " -o @/out/" + held.options());
        ProcessHandle reducer = held.await(run, "r_000000_0");
        work.cluster.applications.kill(run.applications().get(0));

        assertThat(run.exitsWith(1).message()).contains("it was killed");
        assertKilled(work, run, reducer);
    }

    @Test
    @Tag("every-hadoop")
    void interruptUnderHadoopJar(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 50_000);
        HeldAttempts held = new HeldAttempts(work, "r_000000_0");

        Run run = work.hadoopJar(ONE_REDUCER + " -o @/out/" + held.options());
        ProcessHandle reducer = held.await(run, "r_000000_0");
        run.signal("INT");

        assertKilled(work, run.exitsWith(130), reducer);
    }

    @Test
    void terminationOfTheLauncher(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 50_000);
        HeldAttempts held = new HeldAttempts(work, "r_000000_0");

        Run run = work.launcher(ONE_REDUCER + " --engine hadoop -o hdfs://" + work.remote + "/out/" + held.options());
        ProcessHandle reducer = held.await(run, "r_000000_0");
        run.signal("TERM");

        assertKilled(work, run.exitsWith(143), reducer);
    }

    @Test
    void folderIsReplacedOnlyWithOverwrite(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 1_000);
        work.put("out/part-00009.csv", "old\n");
        work.put("out/_SUCCESS", "");

        Run refused = work.hadoopJar(ORDERS_WITH_CUSTOMERS + " -o @/out").exitsWith(2);

        assertThat(refused.message()).contains("--overwrite");
        assertThat(refused.applications()).isEmpty();
        assertThat(work.textsOnHdfs("out")).isEqualTo(List.of("old\n"));
        work.assertSameOnCluster(ORDERS_WITH_CUSTOMERS, "--overwrite");
    }

    @Test
    void oneFileIsMadeOfAllReducersRows(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);
        work.put("out.csv", "old\n");

        Run run = work.hadoopJar(ORDERS_WITH_CUSTOMERS + " -o @/out.csv --strategy reduce-side --reducers 2");

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out.csv");
        assertThat(work.cluster.files().getFileStatus(work.onHdfs("out.csv")).isFile())
                .isTrue();
    }

    private static void assertKilled(Workspace work, Run run, ProcessHandle reducer) throws Exception {
        Await.until("the reducer is stopped", () -> !reducer.isAlive());
        assertOnlyInputsRemain(work, run);
        assertEndedAs(KILLED, run);
    }

    private static void assertEndedAs(FinalApplicationStatus status, Run run) throws Exception {
        assertThat(run.applications())
                .extracting(ApplicationReport::getFinalApplicationStatus)
                .containsExactly(status);
    }

    private static void assertOnlyInputsRemain(Workspace work, Run run) throws Exception {
        work.assertNothingLeftBehind(run);
        assertThat(work.namesOnHdfs(".")).containsExactlyInAnyOrder("orders.csv", "customers.csv");
    }
}
