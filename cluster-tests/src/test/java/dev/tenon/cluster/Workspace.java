package dev.tenon.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;

/**
 * One test's folder, twice: on the local disk and on HDFS. A command is one line, in which single quotes keep words
 * together and {@code @} stands for the folder.
 */
final class Workspace implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");
    private static final long USUAL_BLOCK_BYTES = 128 << 20;

    final TestCluster cluster;
    final Path local;
    final String remote;

    /** For the commands that start from now on. */
    final Map<String, String> environment;

    private final String name;
    private final List<Run> runs = new ArrayList<>();

    Workspace(TestCluster cluster, String name) throws IOException {
        this.cluster = cluster;
        this.name = name;
        this.environment = new HashMap<>(cluster.environment);
        this.local = Files.createDirectories(Folders.RUN.resolve("tests/" + name + "/files"));
        this.remote = "/tests/" + name;
        TestCluster.createForAll(cluster.files(), onHdfs("."));
    }

    org.apache.hadoop.fs.Path onHdfs(String file) {
        return new org.apache.hadoop.fs.Path(remote + "/" + file);
    }

    /** Writes a file to both folders. */
    void put(String file, CharSequence text) throws IOException {
        put(file, text, USUAL_BLOCK_BYTES);
    }

    void put(String file, CharSequence text, long blockBytes) throws IOException {
        Files.createDirectories(local.resolve(file).getParent());
        Files.writeString(local.resolve(file), text);
        upload(file, blockBytes);
    }

    void upload(String file, long blockBytes) throws IOException {
        try (OutputStream out = cluster.files().create(onHdfs(file), true, 1 << 16, (short) 2, blockBytes)) {
            Files.copy(local.resolve(file), out);
        }
    }

    /** Starts {@code hadoop jar tenon-hadoop.jar}, on the folder on HDFS. */
    Run hadoopJar(String line) throws IOException {
        return start(new ProcessBuilder(cluster.installation.hadoopJar()), line.replace("@", remote), "file://");
    }

    /** Starts {@code bin/tenon}, on the local folder. It knows the cluster by {@code HADOOP_CONF_DIR} alone. */
    Run launcher(String line) throws IOException {
        ProcessBuilder command =
                new ProcessBuilder(Folders.CHECKOUT.resolve("bin/tenon").toString());
        command.environment().put("HADOOP_CONF_DIR", cluster.installation.configurationFolder.toString());
        command.environment()
                .put(
                        "TENON_JAVA_OPTS",
                        String.join(" ", cluster.installation.javaOptions).replace("-XX:+UseSerialGC", ""));
        return start(command, line.replace("@", local.toString()), "");
    }

    /** Starts {@code spark-submit tenon-spark.jar}, on the folder on HDFS. Spark's own options are given apart. */
    Run sparkSubmit(Spark spark, String options, String line) throws Exception {
        if (!options.contains("--master")) {
            spark.startStandalone(cluster.installation);
        }
        ProcessBuilder command = submitting(spark, options + " --conf spark.yarn.tags=" + nextTag());
        command.environment().put("HADOOP_CONF_DIR", cluster.installation.configurationFolder.toString());
        command.command()
                .add(Folders.CHECKOUT.resolve("job-jar/target/tenon-spark.jar").toString());
        return start(
                command,
                line.replace("@", remote) + " -D tenon.staging-dir=" + stagingOf(nextTag()) + "/spark/.staging",
                "file://");
    }

    /** Runs statements in Spark SQL, on the local folder. */
    void sparkSql(Spark spark, String... statements) throws Exception {
        ProcessBuilder command = submitting(spark, "--master local[1]");
        command.command().add(spark.home().resolve("run-sql.jar").toString());
        Stream.of(statements).forEach(sql -> command.command().add(sql.replace("@", local.toString())));
        start(command).succeeds();
    }

    private ProcessBuilder submitting(Spark spark, String options) throws IOException {
        ProcessBuilder command =
                new ProcessBuilder(spark.home().resolve("bin/spark-submit").toString());
        command.command().addAll(words(options));
        command.environment().putAll(spark.environment(cluster.installation));
        return command;
    }

    Run start(ProcessBuilder command, String line, String localScheme) throws IOException {
        command.command().addAll(words(line));
        command.command()
                .addAll(List.of(
                        "--stats",
                        localScheme + nextFolder().resolve("stats.json"),
                        "-Dmapreduce.job.tags=" + nextTag(),
                        "-Dyarn.app.mapreduce.am.staging-dir=" + stagingOf(nextTag())));
        return start(command);
    }

    private Run start(ProcessBuilder command) throws IOException {
        // A process that a script started in the background ignores SIGINT, and so would its children.
        command.command().addAll(0, List.of("env", "--default-signal=INT"));
        command.environment().putAll(environment);
        Run run = new Run(
                command.directory(local.toFile()),
                Files.createDirectory(nextFolder()),
                nextTag(),
                cluster.applications);
        runs.add(run);
        return run;
    }

    private static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> word.group().replace("'", ""))
                .toList();
    }

    private Path nextFolder() {
        return local.resolveSibling("command-" + runs.size());
    }

    private String nextTag() {
        return Integer.toHexString(name.hashCode()) + "-" + runs.size();
    }

    /** Each run has its own, which shows whose files are left. */
    private static String stagingOf(String tag) {
        return "/staging/" + tag;
    }

    /** Runs a join with the job jar into {@code @/out/}, and holds it to the local engine's result. */
    Run assertSameOnCluster(String join, String clusterOptions) throws Exception {
        Run run = hadoopJar(join + " -o @/out/ " + clusterOptions);
        assertSameAsLocal(join, run, "out");
        return run;
    }

    /** Waits for a run that writes to a file or folder on HDFS, and holds it to the local engine's result. */
    void assertSameAsLocal(String join, Run run, String output) throws Exception {
        run.succeeds();
        assertSameAsLocal(join, run, textsOnHdfs(output));
    }

    void assertSameAsLocal(String join, Run run, List<String> outputs) throws Exception {
        Run expected = launcher(join).succeeds();
        assertThat(expected.stats().get("engine").asText()).isEqualTo("local");
        boolean hasHeader = !join.contains("--to kv") && !join.contains("--out-header no");
        Rows.of(outputs, hasHeader).assertEqualTo(Rows.of(List.of(expected.output()), hasHeader));
        for (String count : List.of("rows_written", "complete", "tables")) {
            assertThat(run.stats().get(count))
                    .as(count)
                    .isEqualTo(expected.stats().required(count));
        }
        assertNothingLeftBehind(run);
    }

    /** A file's text, or that of each part file in a folder. */
    List<String> textsOnHdfs(String output) throws IOException {
        FileSystem files = cluster.files();
        if (files.getFileStatus(onHdfs(output)).isDirectory()) {
            assertThat(namesOnHdfs(output))
                    .contains("_SUCCESS")
                    .allMatch(file -> file.equals("_SUCCESS") || file.startsWith("part-"));
        }
        List<String> texts = new ArrayList<>();
        for (FileStatus file :
                files.listStatus(onHdfs(output), path -> !path.getName().equals("_SUCCESS"))) {
            try (InputStream in = files.open(file.getPath())) {
                texts.add(new String(in.readAllBytes(), UTF_8));
            }
        }
        return texts;
    }

    List<String> namesOnHdfs(String folder) throws IOException {
        return List.of(cluster.files().listStatus(onHdfs(folder))).stream()
                .map(file -> file.getPath().getName())
                .toList();
    }

    /** No hidden file beside the output, no application that goes on, and nothing in Hadoop's staging. */
    void assertNothingLeftBehind(Run run) throws Exception {
        assertThat(namesOnHdfs(".")).noneMatch(file -> file.startsWith(".") || file.startsWith("_"));
        assertThat(local.toFile().list()).noneMatch(file -> file.startsWith(".") || file.startsWith("_"));
        Await.until("its applications end", () -> run.applications().stream().allMatch(Applications::hasEnded));
        assertThat(cluster.files().globStatus(new org.apache.hadoop.fs.Path(stagingOf(run.tag) + "/*/.staging/*")))
                .isEmpty();
    }

    @Override
    public void close() {
        runs.forEach(Run::stop);
    }
}
