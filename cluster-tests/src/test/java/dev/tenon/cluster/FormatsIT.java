package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tasks get tenon's own libraries, though the cluster has older ones of the same names. */
@ExtendWith(OnCluster.class)
class FormatsIT {
    private static final List<String> INPUTS =
            List.of("a.parquet", "b.jsonl.zst", "c.xlsx", "d.csv.bz2", "e.tsv.snappy", "f.csv.xz", "g.orc", "h.avro");

    private static final String JOIN = "join @/" + String.join(" @/", INPUTS) + " --on key --left";
    /** So that tasks read every table, and not the driver, and survey the JSON too. */
    private static final String OPTIONS =
            " --strategy reduce-side -D tenon.survey-job=true --to parquet --compress zstd -o ";

    @Test
    @Tag("every-hadoop")
    void jobJar(Workspace work) throws Exception {
        putInputs(work);

        assertSameRows(work, work.hadoopJar(JOIN + OPTIONS + "@/out/"));
    }

    @Test
    @Tag("every-hadoop")
    void launcher(Workspace work) throws Exception {
        putInputs(work);

        assertSameRows(
                work, work.launcher((JOIN + OPTIONS + "@/out/ --engine hadoop").replace("@", "hdfs://" + work.remote)));
    }

    @ParameterizedTest(name = "{0}")
    @EnumSource
    @Tag("spark")
    void sparkJar(Spark spark, Workspace work) throws Exception {
        putInputs(work);
        assertSameRows(work, work.sparkSubmit(spark, "", JOIN + OPTIONS + "@/out/"));
    }

    private static void putInputs(Workspace work) throws Exception {
        work.put("one.csv", "n\n1\n");
        for (String input : INPUTS) {
            int step = INPUTS.indexOf(input) + 1;
            work.put("plain.csv", Tables.csv("key," + input.charAt(0), 500, i -> i * step + ",0" + i));
            work.launcher("join @/plain.csv @/one.csv --cross --select plain.* -o @/" + input)
                    .succeeds();
            work.upload(input, 1 << 20);
        }
    }

    private static void assertSameRows(Workspace work, Run run) throws Exception {
        run.succeeds();
        assertThat(work.namesOnHdfs("out")).anyMatch(name -> name.endsWith(".parquet"));
        String asText = work.launcher("join t=hdfs://" + work.remote + "/out/ @/one.csv --cross --select t.* --to csv")
                .succeeds()
                .output();
        work.assertSameAsLocal(JOIN + " --to csv", run, List.of(asText));
    }
}
