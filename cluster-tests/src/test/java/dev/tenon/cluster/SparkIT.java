package dev.tenon.cluster;

import static dev.tenon.cluster.Tables.ORDERS_WITH_CUSTOMERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The ways to start a join on Spark, on executors in processes of their own. */
@Tag("spark")
@ExtendWith(OnCluster.class)
class SparkIT {
    @Test
    void keyFilterHotKeysAndASort(Workspace work) throws Exception {
        work.put("events.csv", Tables.csv("user,event", 200_000, i -> (i % 2 == 0 ? "hot" : "u" + i) + ",e" + i));
        work.put("users.csv", Tables.csv("user,name", 20_000, i -> (i < 2 ? "hot" : "u" + i) + ",n" + i));
        String join = "join @/events.csv @/users.csv --on user --full --sort event:desc --out-header no";

        Run run = work.sparkSubmit(
                Spark.V4, "", join + " -o @/out/ --reducers 4 -D tenon.key-filter=true" + Tables.splitsOf(1 << 20));

        work.assertSameAsLocal(join, run, "out");
        assertThat(run.stats().get("engine").asText()).isEqualTo("spark");
        assertThat(run.stats().get("hot_keys").asInt()).isEqualTo(1);
        assertThat(run.stats().get("key_filter").asBoolean()).isTrue();
        assertThat(work.textsOnHdfs("out")).hasSize(4);
        assertThat(String.join("", work.textsOnHdfs("out"))
                        .equals(work.launcher(join).succeeds().output()))
                .as("the parts are in the local engine's order")
                .isTrue();
    }

    @Test
    void theManualsCommand(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);

        Run run = work.sparkSubmit(
                Spark.V3, "", ManualIT.argumentsAfter("spark-submit tenon-spark.jar ", "spark.md", work));

        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS, run, "out");
    }

    /** The table is larger than one piece of a broadcast. */
    @Test
    void copiedTableOnYarn(Workspace work) throws Exception {
        String twoMappers = Tables.putOrdersAndCustomers(work, 4_000);
        work.put("customers.csv", Tables.csv("id,name", 50_000, i -> "c" + i + "," + "n".repeat(100) + i));
        String join = ORDERS_WITH_CUSTOMERS + " --full";

        Run run = work.sparkSubmit(
                Spark.V4, "--master yarn --num-executors 1", join + " -o @/out/ --strategy map-side" + twoMappers);

        work.assertSameAsLocal(join, run, "out");
        assertThat(run.applications()).hasSize(1);
    }

    /** As on machines that share a mounted folder, and have no HDFS. */
    @Test
    void launcherWithAPipeAndLocalFiles(Workspace work) throws Exception {
        Tables.putOrdersAndCustomers(work, 4_000);
        Spark.V3.startStandalone(work.cluster.installation);
        work.environment.putAll(Spark.V3.environment(work.cluster.installation));
        work.environment.put("HADOOP_CONF_DIR", "");

        Run run = work.launcher(
                        "join orders=- customers.csv --on customer=id --full --engine spark --reducers 2 -o out")
                .feed(work.local.resolve("orders.csv"))
                .succeeds();

        List<String> parts = new ArrayList<>();
        for (File part : work.local
                .resolve("out")
                .toFile()
                .listFiles(file -> file.getName().startsWith("part-"))) {
            parts.add(Files.readString(part.toPath()));
        }
        work.assertSameAsLocal(ORDERS_WITH_CUSTOMERS + " --full", run, parts);
        assertThat(run.errors()).contains("ran on Spark, reduce-side").doesNotContain("TaskSetManager");
    }

    @Test
    void launcherSaysHowToGetSpark(Workspace work) throws Exception {
        work.environment.put("SPARK_HOME", work.local.toString());

        Run run = work.launcher(ORDERS_WITH_CUSTOMERS + " --engine spark").exitsWith(2);

        assertThat(run.message()).contains("spark-submit", "SPARK_HOME");
    }
}
