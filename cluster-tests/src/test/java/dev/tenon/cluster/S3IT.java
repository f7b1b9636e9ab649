package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Outputs on S3 appear whole or not at all, from the launcher and from YARN, and no upload is left open. */
@ExtendWith(OnCluster.class)
class S3IT {
    private static final String BY_MAPPERS = " --strategy map-side --overwrite";

    @Test
    void s3CommandsOfTheManual(Workspace work) throws Exception {
        Bucket bucket = new Bucket(work, "lake");
        work.put("customers.csv", "id,name\n1,Ada\n2,Bo\n");
        bucket.put("orders/day=2024-01/a.csv", "customer\n1\n");
        bucket.put("orders/day=2025-01/a.csv", "customer\n2\n");
        bucket.upload("customers.csv", "customers.csv");
        List<String> commands = Files.readAllLines(Folders.CHECKOUT.resolve("docs/s3.md")).stream()
                .filter(line -> line.startsWith("tenon "))
                .toList();
        for (String command : commands) {
            bucket.launcher(command.substring("tenon ".length())).succeeds();
        }

        assertThat(bucket.keys("out")).containsExactly("out.parquet");
        assertThat(bucket.texts("joined/")).containsExactly("", "customer,day,name\n1,2024-01,Ada\n");
    }

    @Test
    void s3UploadIsAbortedAtCtrlC(Workspace work) throws Exception {
        Bucket bucket = new Bucket(work, "interrupted");
        bucket.put("out.csv", "older");
        // Ten billion pairs, so it is still running.
        work.put("a.csv", Tables.csv("k,n", 100_000, i -> "same," + i));

        Run run = bucket.launcher("join a=a.csv b=a.csv --on k --where a.n||b.n=b.n||a.n -o s3://interrupted/out.csv");
        awaitUpload(bucket, run);
        run.signal("INT");

        run.exitsWith(130);
        assertThat(bucket.openUploads()).isEmpty();
        assertThat(bucket.texts("")).containsExactly("older");
    }

    @Test
    void s3aFolderIsReplacedThoughATaskDies(Workspace work) throws Exception {
        Bucket bucket = withOlderFolder(work, "retried");
        String twoMappers = Tables.putOrdersAndCustomers(work, 200_000);
        HeldAttempts held = new HeldAttempts(work, "m_000000_0");
        String join = ORDERS_WITH_CUSTOMERS + " --full";

        Run run = bucket.hadoopJar(join + " -o s3a://retried/out/" + BY_MAPPERS + twoMappers + held.options());
        ProcessHandle mapper = held.await(run, "m_000000_0");
        assertThat(bucket.openUploads()).anyMatch(key -> key.startsWith("out/part-00000-"));
        assertOlderSurvives(bucket);
        mapper.destroyForcibly();

        work.assertSameAsLocal(join, run.succeeds(), bucket.texts("out/part-"));
        assertThat(bucket.keys("out/")).contains("out/_SUCCESS").doesNotContain("out/part-00000.csv");
        assertThat(bucket.openUploads()).isEmpty();
    }

    @Test
    void s3aUploadsOfTasksAreAbortedAtCtrlC(Workspace work) throws Exception {
        Bucket bucket = withOlderFolder(work, "cancelled");
        Tables.putOrdersAndCustomers(work, 200_000);
        HeldAttempts held = new HeldAttempts(work, "m_000000_0");

        Run run = bucket.hadoopJar(ORDERS_WITH_CUSTOMERS + " -o s3a://cancelled/out/" + BY_MAPPERS + held.options()
                + " --unmatched orders=s3a://cancelled/lost.csv");
        held.await(run, "m_000000_0");
        assertThat(bucket.openUploads()).hasSize(2);
        run.signal("INT");

        run.exitsWith(130);
        assertThat(bucket.openUploads()).isEmpty();
        assertOlderSurvives(bucket);
        work.assertNothingLeftBehind(run);
    }

    @Test
    void s3aObjectsAreReadByTasksAndOneFileIsWritten(Workspace work) throws Exception {
        Bucket bucket = new Bucket(work, "whole");
        String twoMappers = Tables.putOrdersAndCustomers(work, 20_000);
        bucket.upload("orders.csv", "orders/a.csv");
        bucket.upload("customers.csv", "customers.csv");
        bucket.put("out.csv", "older");
        String join = "join s3a://whole/orders/ s3a://whole/customers.csv --on customer=id -o s3a://whole/out.csv";

        Run run = bucket.hadoopJar(join + twoMappers + " --report file://" + work.local.resolve("report.html"));

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run.succeeds(), bucket.texts("out"));
        assertThat(work.local.resolve("report.html")).content().doesNotContain(Bucket.SECRET);
        assertThat(bucket.openUploads()).isEmpty();
        assertThat(bucket.hadoopJar(join.replace("whole/orders", "nowhere/orders"))
                        .exitsWith(1)
                        .message())
                .contains("s3a://nowhere/orders/", "bucket does not exist");
    }

    /** The bucket is all that the machines share, so it also holds the files of the tasks. */
    @Test
    @Tag("spark")
    void s3aOnSpark(Workspace work) throws Exception {
        Bucket bucket = withOlderFolder(work, "spark");
        Tables.putOrdersAndCustomers(work, 4_000);
        bucket.upload("orders.csv", "orders/a.csv");

        Run run = bucket.onSpark(
                "join s3a://spark/orders/ customers.csv --on customer=id --full --reducers 2 -o s3a://spark/out/ --overwrite");

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS + " --full", run.succeeds(), bucket.texts("out/part-"));
        assertThat(bucket.keys("")).contains("out/_SUCCESS").allMatch(key -> key.matches("(orders|out)/.*"));
        assertThat(bucket.openUploads()).isEmpty();
    }

    private static void awaitUpload(Bucket bucket, Run run) throws Exception {
        Await.until("the upload has begun", () -> {
            run.assertRunning();
            return !bucket.openUploads().isEmpty();
        });
    }

    private static Bucket withOlderFolder(Workspace work, String name) throws Exception {
        Bucket bucket = new Bucket(work, name);
        bucket.put("out/part-00000.csv", "older");
        bucket.put("out/_SUCCESS", "");
        return bucket;
    }

    private static void assertOlderSurvives(Bucket bucket) throws Exception {
        assertThat(bucket.texts("out/")).containsExactly("", "older");
    }
}
